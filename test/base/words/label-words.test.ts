import { expect, test } from "vitest";
import { labelText, splitLabel } from "../../../src/base/words/label-words.js";

test.each([
  ["IPv6 Support", "IPv6|Support", "IPv6 support"],
  ["Max_IPs", "Max|IPs", "max IPs"],
  ["vCPUs", "vCPUs", "vCPUs"],
  ["ISO3166Code", "ISO3166|Code", "ISO3166 code"],
  ["Price/Earnings", "Price/Earnings", "price/earnings"],
  ["52 Week Low", "52|Week|Low", "52 week low"],
  ["lifeExp", "life|Exp", "life exp"],
  ["Option1 value(s)", "Option|1|values", "option 1 values"],
  ["Vitamin_A(%DV) ", "Vitamin|A|(%DV)", "vitamin A (%DV)"],
  ["torque_Nm", "torque|Nm", "torque Nm"],
  ["Stress (Pa)", "Stress|(Pa)", "stress (Pa)"],
  ["GDP_PER_CAPITA", "GDP|PER|CAPITA", "GDP per capita"],
  ["BOTTLE N$", "BOTTLE|N$", "bottle N$"],
  ["Größe", "Größe", "größe"],
])("%s", (label, words, text) => {
  expect([splitLabel(label).join("|"), labelText(label)]).toEqual([words, text]);
});

import { describe, expect, it } from "vitest";
import { HEAD, TAIL } from "../../src/wording/forms/form.js";
import { fallbackForms } from "../../src/wording/labels/fallback-forms.js";

describe("a relation in no pack", () => {
  const shown = (forms) => forms.map((form) => form.replace(HEAD, "H").replace(TAIL, "T"));

  const many = { oneHeadPerTail: false, oneTailPerHead: false };

  it.each([
    ["treats", "H treats T", "H does not treat T"],
    ["upregulates", "H upregulates T", "H does not upregulate T"],
    ["Control", "H controls T", "H does not control T"],
    ["preysOn", "H preys on T", "H does not prey on T"],
    ["assesses_effect_of", "H assesses the effect of T", "H does not assess the effect of T"],
    ["wrote", "H wrote T", "H did not write T"],
    ["ACTED_IN", "H acted in T", "H did not act in T"],
    ["SENT_EMAIL_TO", "H sent an email to T", "H did not send an email to T"],
    ["owns or operates", "H owns or operates T", "H does not own or operate T"],
    ["directly positively regulates", "H directly positively regulates T", "H does not directly positively regulate T"],
    [
      "interacts with via direct contact",
      "H interacts with T via direct contact",
      "H does not interact with T via direct contact",
    ],
    ["CAN_ACCESS", "H can access T", "H cannot access T"],
    ["may_be_treated_by", "H may be treated by T", "H cannot be treated by T"],
    ["not_expressed_in", "H is not expressed in T", "H is expressed in T"],
    ["disease has location", "the location of the disease H is T", "T is not a location of the disease H"],
    ["oathSwornBy", "the oath of H was sworn by T", "the oath of H was not sworn by T"],
    ["part_of", "H is a part of T", "H is not a part of T"],
    ["relative_of", "H is a relative of T", "H is not a relative of T"],
    ["is a kind of", "H is a kind of T", "H is not a kind of T"],
    ["HAS_TARGET", "the target of H is T", "T is not a target of H"],
    ["trade name", "the trade name of H is T", "T is not a trade name of H"],
    ["payment types accepted", "the accepted payment type of H is T", "T is not an accepted payment type of H"],
    [
      "office held by head of state",
      "the office held by head of state of H is T",
      "T is not an office held by head of state of H",
    ],
    ["father", "the father of H is T", "T is not the father of H"],
    ["http://example.org/vocab#hasWarden", "the warden of H is T", "T is not a warden of H"],
    ["inspector", "H was inspected by T", "H was not inspected by T"],
    ["curator", "H is curated by T", "H is not curated by T"],
    ["container", "the container of H is T", "T is not a container of H"],
    ["locatedIn", "H is located in T", "H is not located in T"],
    ["born_in", "H was born in T", "H was not born in T"],
    ["founded_by", "H was founded by T", "T did not found H"],
    ["orthologous_to", "H is orthologous to T", "H is not orthologous to T"],
    ["involved in regulation of", "H is involved in the regulation of T", "H is not involved in the regulation of T"],
    ["carries_out", "H carries out T", "H does not carry out T"],
    ["capable of", "H is capable of T", "H is not capable of T"],
    ["based", "H is based in T", "H is not based in T"],
    ["isa", "H is a T", "H is not a T"],
    ["P31", 'H has the relation "P31" to T', 'H does not have the relation "P31" to T'],
  ])("%s is worded from its shape", (label, plain, denial) => {
    const { forms, negated } = fallbackForms(label, many);
    expect(shown(forms)[0]).toBe(plain);
    expect(shown(negated)).toContain(denial);
  });

  it.each([
    ["treats", "T is treated by H"],
    ["wrote", "T was written by H"],
    ["founded_by", "T founded H"],
    ["inspector", "T inspected H"],
    ["HAS_TARGET", "the targets of H include T"],
    ["place of burial", "the places of burial of H include T"],
  ])("%s also reads %s", (label, other) => expect(shown(fallbackForms(label, many).forms)).toContain(other));

  it.each([
    ["halfLifeInHours", "4", "H has a half life of T hours"],
    ["halfLifeInHours", "4 h", "the half life in hours of H is T"],
    ["weight_kg", "4.5", "H has a weight of T kg"],
    ["salinity", "35", "H has a salinity of T"],
    ["unitsInStock", "39", "H has T units in stock"],
    ["numberOfBeds", "120", "H has T beds"],
    ["employee_count", "120", "H has T employees"],
    ["manager_id", "7", "the manager ID of H is T"],
    ["renovationYear", "1999", "H was renovated on T"],
    ["date of abandonment", "1999-05-04", "H was abandoned on T"],
    ["arrival_date", "1999-05-04", "H arrived on T"],
    ["populationYear", "1999", "the population year of H is T"],
    ["created_at", "2001-05-04T10:00:00Z", "H was created on T"],
    ["established", "1928", "H was established on T"],
    ["established", "Acme", "H established T"],
    ["arrived", "2001-05-04", "H arrived on T"],
    ["lastLaunch", "2006-12-18", "the last launch of H was on T"],
    ["is_active", "true", "it is T that H is active"],
    ["Roman cognomen", "Cicero", "the Roman cognomen of H is T"],
    ["1stRunwaySurface", "Grass", "the 1st runway surface of H is T"],
    ["/film/film/p_31", "Acme", 'H has the relation "p 31" to T'],
  ])("%s, before %s, reads %s", (label, exampleTail, plain) => {
    expect(shown(fallbackForms(label, { ...many, exampleTail }).forms)[0]).toBe(plain);
  });

  it.each([
    ["member", { oneTailPerHead: true, tailType: "League" }, "H is a member of T"],
    ["member", { oneHeadPerTail: true, tailType: "Team" }, "the member of H is T"],
    ["member", { oneTailPerHead: true, tailType: "Person" }, "the member of H is T"],
    ["has_member", { oneTailPerHead: true }, "the member of H is T"],
  ])("%s, used as %o, reads %s", (label, usage, plain) => {
    expect(shown(fallbackForms(label, usage).forms)[0]).toBe(plain);
  });

  it.each([
    ["billing_city", "place"],
    ["godmother", "person"],
    ["numberOfBeds", "number"],
    ["renovationYear", "date"],
    ["aircraftTrainer", undefined],
    ["tenant", undefined],
  ])("the tail of %s is of the kind %s", (label, kind) => expect(fallbackForms(label, many).tail).toBe(kind));

  it("keeps the modifier in what it borrows from a head noun", () => {
    const { forms, head } = fallbackForms("previousResidence", many);
    expect(head).toBe("person");
    expect(shown(forms)[0]).toMatch(/^H previously lived in T$/);
    expect(forms.filter((form) => !form.includes("previous"))).toEqual([]);
  });
});

import { expect, it } from "vitest";
import { participleOf, pastOf, pluralOf } from "../../src/english/inflect.js";

const pairs = (text: string) => text.split(/,\s+/).map((pair) => pair.split(">"));

it.each(
  pairs(`is>was, are>were, has>had, does>did, can>could, speaks>spoke, include>included, lies>lay, stars>starred,
    carries>carried, goes>went, upregulates>upregulated, co-owns>co-owned, runs>ran, feeds>fed, costs>cost, was>was,
    wrote>wrote, founded>founded, died>died, won>won, led>led, did>did, had>had, became>became, agreed>agreed,
    succeeds>succeeded, took>took, left>left, doesn't>didn't`),
)("the past of %s is %s", (verb, past) => expect(pastOf(verb)).toBe(past));

it.each(pairs("write>written, own>owned, control>controlled, hold>held, supply>supplied"))(
  "the participle of %s is %s",
  (verb, participle) => expect(participleOf(verb)).toBe(participle),
);

it.each(
  pairs(`member>members, child>children, alumnus>alumni, notable alumnus>notable alumni, key person>key people,
    place of birth>places of birth, chairman>chairmen, human>humans, species>species, subsidiary>subsidiaries,
    alias>aliases, CEO>CEOs, headquarters>headquarters, awards>awards, children>children, stadium>stadiums`),
)("the plural of %s is %s", (noun, plural) => expect(pluralOf(noun)).toBe(plural));

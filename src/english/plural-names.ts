import { canBe, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { BRAND_TYPE, PARTY_TYPE, PERSON_TYPE, SINGULAR_TYPE } from "./entity-types.js";
import { endsInS, withoutS } from "./inflect.js";
import { isTeam, type Shape } from "./name-shape.js";
import { isGivenName } from "./proper-nouns.js";

/** "Sanders" and "Bernie Sanders" are one person, and "Senate Democrats" several. */
function isSurname({ core, head, isCommon, is, kind }: Shape): boolean {
  if (isCommon) return false;
  if (is(/^human$/i) || (core.length > 1 && isGivenName(core[0]))) return true;
  const isKnownSurname = sensesOf(head).includes("noun.person");
  if (!is(PERSON_TYPE) && kind !== "person") return isKnownSurname && core.length > 1 && !is(/./);
  return isKnownSurname || !sensesOf(withoutS(head)).some((sense) => /^noun\.(person|group)$/.test(sense));
}

export function isPlural(shape: Shape): boolean {
  const { core, head, isCommon } = shape;
  const last = core[core.length - 1];
  if (isTeam(shape)) return !shape.is(PARTY_TYPE);
  // An amount is one thing: "3.5 litres is".
  if (
    shape.is(BRAND_TYPE) ||
    shape.is(PARTY_TYPE) ||
    shape.is(SINGULAR_TYPE) ||
    (isCommon && /^-?[\d,.]+$/.test(core[0]))
  )
    return false;
  // So is a title: "Tales from Shakespeare is".
  if (shape.kind === "work" && /^\p{Lu}/u.test(core[0])) return false;
  if (WORDS.irregularPlurals.has(head) || /^\p{Lu}{2,}s$/u.test(last)) return true;
  // "petechiae" are several, but "the hyaenidae" is one family.
  if (/^\p{Ll}.*(?<!id|in|ace)ae$/u.test(core.join(" "))) return true;
  if (!endsInS(head) || !/\p{Ll}$/u.test(last) || !canBe("noun", withoutS(head))) return false;
  if (/^(states|nations|emirates)$/.test(head) && !isCommon) return false;
  // Fields and diseases: physics, shingles.
  if (
    /ics$|^(news|blues)$/.test(head) ||
    sensesOf(head).join() === "noun.state" ||
    (!isCommon && WORDS.firmEndings.has(head))
  )
    return false;
  return (tagsOf(head)[0] === "NNS" || sensesOf(head).length === 0) && !isSurname(shape);
}

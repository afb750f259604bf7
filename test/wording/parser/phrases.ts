// Names, lists and predicates. Each function takes a position in the text and returns every way to go on from it.

const capitalise = (text) => text.replace(/^./u, (first) => first.toUpperCase());

export function remembered(find) {
  const known = new Map();
  return (at) => known.get(at) ?? known.set(at, find(at)).get(at);
}

export function phrasesOf(text, spellings) {
  const opensSentence = (at) => at === 0 || (text[at - 2] === "." && text[at - 1] === " ");
  const standsAt = (words, at) =>
    text.startsWith(words, at) || (opensSentence(at) && text.startsWith(capitalise(words), at));
  const skip = (options, at) => options.filter((words) => standsAt(words, at)).map(({ length }) => at + length);

  /** Any capital of a name may have been lowered. */
  function nameStandsAt(words, at) {
    const written = text.slice(at, at + words.length);
    if (written.toLowerCase() !== words.toLowerCase()) return false;
    const fits = (letter, index) => [words[index], words[index].toLowerCase()].includes(letter);
    return written.split("").every((letter, index) => fits(letter, index) || (index === 0 && opensSentence(at)));
  }

  const nameAt = remembered((at) =>
    spellings
      .filter(({ words }) => nameStandsAt(words, at))
      .map((spelling) => ({ ...spelling, at, end: at + spelling.words.length })),
  );

  const pronounAt = (pronouns, at) =>
    pronouns
      .filter((words) => standsAt(words, at))
      .map((words) => ({ kind: "pronoun", words, at, end: at + words.length }));

  function listsJoinedBy(join, lastJoin) {
    const from = remembered((at) =>
      nameAt(at).flatMap((name) => {
        const longer = skip([join], name.end).flatMap(from);
        const last = skip([lastJoin], name.end).flatMap((next) => nameAt(next).map((item) => [item]));
        return [...longer, ...last].map((rest) => [name, ...rest].map((item) => ({ ...item, inList: true })));
      }),
    );
    return from;
  }
  const commaListAt = listsJoinedBy(", ", " and ");
  const semicolonListAt = listsJoinedBy("; ", "; and ");

  const lastCommaListAt = listsJoinedBy(", ", ", and ");
  const pairAt = listsJoinedBy(", ", ", as well as ");
  const hasConjunction = (names) => names.some(({ words }) => / (and|or|&) /i.test(words));

  /** "A and B", "A, B and C", "A, B or C, and D", "A, B, as well as C" or "A; B; and C". */
  const listAt = (at) => [
    ...commaListAt(at),
    ...lastCommaListAt(at).filter(hasConjunction),
    ...pairAt(at).filter(([first, , third]) => first.words.includes(", ") && !third),
    ...semicolonListAt(at).filter(({ length }) => length > 2),
  ];

  const namesAt = (at) => [...nameAt(at).map((name) => [name]), ...listAt(at)];

  /** Only a form or a common noun can supply "a". It may be missing: "poses as owls", "is a singer and poet". */
  const objectsAt = (at, { takesIndefinite }) =>
    namesAt(at).filter(
      (names) =>
        takesIndefinite ||
        !names.some((name) => name.isIndefinite) ||
        names.every((name) => /^((an?|the) )?(?!(an?|the) )\p{Ll}/u.test(name.words)),
    );

  const fitting = (wordings, at) => wordings.filter(({ words }) => standsAt(words, at));
  const isYearAt = (at) => /^(\p{Lu}\p{Ll}+ (of )?)?\d{4}\b/u.test(text.slice(at));

  /** "born in 1930" gives a date and "born in Basel" a place. */
  const suitsObject = ({ isHeadFirst, leadsToPlace }, { features }, at) =>
    isYearAt(at) ? !(isHeadFirst && leadsToPlace) : !features.includes("in a year");

  /** The rest of a form after its first name. `factsOf` gives what it says about that name. */
  const predicateAt = (at, form, middles = form.middles) =>
    fitting(middles, at)
      .filter((middle) => suitsObject(form, middle, at + middle.words.length))
      .flatMap((middle) =>
        objectsAt(at + middle.words.length, form)
          .filter(({ length }) => length > 1 || !middle.features.includes("plural noun"))
          .flatMap((objects) => endingsOf(form, middle, objects)),
      );

  const aftersOf = ({ afters, aftersOfOne }, { name }) => (name === "1" ? [...afters, ...aftersOfOne] : afters);

  const endingsOf = (form, middle, objects) =>
    fitting(aftersOf(form, objects.at(-1)), objects.at(-1).end).map((after) => {
      const listed = objects.length > 1 ? ["object list"] : [];
      const features = [...form.features, ...middle.features, ...after.features, ...listed];
      return {
        end: objects.at(-1).end + after.words.length,
        verbWords: middle.words,
        verb: middle.verb ?? /^(?: also)?( \S+)/.exec(middle.words)?.[1],
        lastName: after.words === "" ? objects.at(-1) : undefined,
        factsOf: (subject) => objects.map((object) => factOf(form, subject, object, features)),
      };
    });

  return { skip, nameAt, namesAt, pronounAt, predicateAt };
}

function factOf({ isHeadFirst, relation, negated }, subject, object, features) {
  const [head, tail] = isHeadFirst ? [subject, object] : [object, subject];
  return { head, relation, tail, negated, features };
}

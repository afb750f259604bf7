// Clauses and sentences. A parse is `{facts, subjects, end, lastName}`, where the facts' ends are still mentions.
import { phrasesOf, remembered } from "./phrases.js";

const PADDING = ["In fact, ", "As a matter of fact, ", "It is known that ", "It is true that ", "It is the case that "];
const LAST_PREDICATE_JOINS = [" and", ", and"];
const ECHOES = ["is", "are", "was", "were", "does", "do", "did", "has", "have", "had", "can", "could"].map(
  (verb) => `, as ${verb} `,
);

const tagged = (facts, feature) => facts.map((fact) => ({ ...fact, features: [...fact.features, feature] }));
const marked = (parses, feature) => parses.map((parse) => ({ ...parse, facts: tagged(parse.facts, feature) }));

/** Returns a function that gives every parse of the sentence that starts at a position. */
export function sentenceParser(text, forms, spellings) {
  const { skip, nameAt, namesAt, pronounAt, predicateAt } = phrasesOf(text, spellings);
  const plainForms = forms.filter(({ befores }) => befores[0] === "");

  /** Continues each parse, after one of the joins, in every way that `next` finds. */
  const extend = (parses, joins, next) =>
    parses.flatMap((parse) =>
      skip(joins, parse.end)
        .flatMap((at) => next(at, parse))
        .map((rest) => ({
          ...rest,
          facts: [...parse.facts, ...rest.facts],
          subjects: [...parse.subjects, ...rest.subjects],
        })),
    );

  const about = (subjects, predicates) =>
    predicates.map((predicate) => ({
      ...predicate,
      facts: subjects.flatMap(predicate.factsOf),
      subjects,
    }));

  /** A predicate, and the same with a date after its place or a place after its date. */
  function withSameEvent(first) {
    const ofEvent = ({ events }) =>
      events.filter(({ event }) => /^ (in|on|at|by) $/.test(first.verbWords.replace(event, "")));
    const longer = plainForms
      .flatMap((form) => predicateAt(first.end, form, ofEvent(form)))
      .map((second) => ({
        ...second,
        verb: first.verb,
        factsOf: (subject) => [...first.factsOf(subject), ...second.factsOf(subject)],
      }));
    return [first, ...longer];
  }

  const verbPhraseAt = remembered((at) => plainForms.flatMap((form) => predicateAt(at, form)).flatMap(withSameEvent));

  /** " capital is Rome", after "Italy's", "its" or "whose". */
  const possessedAt = (at) =>
    forms.flatMap((form) =>
      skip(
        form.roles.map((role) => ` ${role}`),
        at,
      ).flatMap((next) => predicateAt(next, form)),
    );

  /** A form without its "is". Of "is a singer" the "a" must remain, or every list would read as an appositive. */
  const complementAt = (at, candidates, key = "complements") =>
    candidates.flatMap((form) => {
      const keepsArticle = ({ words }) => words.trim() !== "" || skip(["a ", "an "], at + words.length).length > 0;
      return predicateAt(at, form, form[key].filter(keepsArticle));
    });

  /** "has an effect on A and a link to B" says "has" once. */
  const sharingVerbAt = (at, previous) =>
    plainForms
      .flatMap((form) =>
        predicateAt(
          at,
          form,
          form.withoutVerb.filter(({ verb }) => verb === previous.verb),
        ),
      )
      .flatMap((predicate) => withSameEvent({ ...predicate, verbWords: previous.verb + predicate.verbWords }));

  /** Any number of predicates of the same subjects. The last follows an "and". */
  function predicatesAt(at, subjects) {
    const further = (next, previous) =>
      marked(about(subjects, [...verbPhraseAt(next), ...sharingVerbAt(next, previous)]), "shared subject");
    const complete = about(subjects, verbPhraseAt(at));
    for (let open = [...complete]; open.length > 0; ) {
      const closed = extend(open, LAST_PREDICATE_JOINS, further);
      complete.push(...closed);
      open = [...closed, ...extend(open, [","], further)];
    }
    return complete;
  }

  /** A relative clause or an appositive, after the comma that follows a name. */
  function asideAt(at, name, appositiveForms) {
    const relatives = skip([" who", " which"], at).flatMap(verbPhraseAt);
    return [
      ...marked(about([name], relatives), "relative"),
      ...marked(about([name], skip([" whose"], at).flatMap(possessedAt)), "whose"),
      ...marked(about([name], complementAt(at, appositiveForms)), "appositive"),
    ];
  }

  const nounForms = plainForms.filter(({ isNoun }) => isNoun);

  /** "a singer" takes no appositive, so "a singer, a poet and a judge" is only ever a list. */
  const trailingAsideAt = (at, { lastName }) =>
    lastName ? asideAt(at, lastName, lastName.isIndefinite ? [] : nounForms) : [];

  /** "as are B and C" repeats the predicate before it, or else all of the clause's. */
  function echoAt(at, { facts, mainFacts, subjects: [subject], factsOf }) {
    if (facts.at(-1).negated) return [];
    const allOf = (name) =>
      mainFacts.flatMap((fact) =>
        ["head", "tail"].filter((end) => fact[end].at === subject.at).map((end) => ({ ...fact, [end]: name })),
      );
    return namesAt(at).flatMap((names) =>
      [factsOf, allOf].map((repeat) => ({
        facts: tagged(names.flatMap(repeat), "echo"),
        subjects: names,
        end: names.at(-1).end,
        lastName: names.at(-1),
      })),
    );
  }

  /** A clause that opens with its subject. */
  function subjectClauseAt(at, fronted = []) {
    const pronouns = pronounAt(["it", "he", "she", "they"], at).map((pronoun) => [pronoun]);
    return [...namesAt(at), ...pronouns].flatMap((subjects) => {
      const last = subjects.at(-1);
      const asides = skip([","], last.end).flatMap((next) => asideAt(next, last, plainForms));
      const starts = [
        { facts: [], end: last.end },
        ...marked(asides, "before the verb").flatMap(({ facts, end }) =>
          skip([","], end).map((end) => ({ facts, end })),
        ),
      ];
      const opening = fronted.flatMap(({ factsOf }) => tagged(subjects.flatMap(factsOf), "fronted"));
      return starts.flatMap(({ facts, end }) => {
        const mains = predicatesAt(end, subjects);
        return (subjects.length > 1 ? marked(mains, "subject list") : mains).map((main) => ({
          ...main,
          facts: [...opening, ...facts, ...main.facts],
          mainFacts: main.facts,
        }));
      });
    });
  }

  /** "Born in Basel, Euler …" */
  const frontedClauseAt = (at) =>
    complementAt(at, plainForms, "frontings").flatMap((fronted) =>
      skip([", "], fronted.end).flatMap((next) => subjectClauseAt(next, [fronted])),
    );

  const ownedBy = (owners) => owners.flatMap((owner) => marked(about([owner], possessedAt(owner.end)), "possessive"));
  const ownedClauseAt = (at) => ownedBy(pronounAt(["its", "his", "her", "their"], at));

  function possessiveClauseAt(at) {
    const named = nameAt(at).flatMap((name) => skip(["'s", "'"], name.end).map((end) => ({ ...name, end })));
    return [...ownedBy(named), ...ownedClauseAt(at)];
  }

  /** A form with words before its first name: "the capital of Italy is Rome". */
  const framedClauseAt = (at) =>
    forms
      .filter((form) => !plainForms.includes(form))
      .flatMap((form) =>
        skip(form.befores, at)
          .flatMap(nameAt)
          .flatMap((name) => about([name], predicateAt(name.end, form))),
      );

  const clauseAt = remembered((at) => {
    const bySubject = [...subjectClauseAt(at), ...frontedClauseAt(at)];
    const echoed = extend(bySubject, ECHOES, echoAt);
    const mains = [...bySubject, ...echoed, ...possessiveClauseAt(at), ...framedClauseAt(at)];
    const one = extend(mains, [","], trailingAsideAt);
    const two = extend(one, [","], (next, parse) => marked(trailingAsideAt(next, parse), "chained"));
    return [...mains, ...one, ...two];
  });

  return remembered((at) => {
    const one = [...clauseAt(at), ...marked(skip(PADDING, at).flatMap(clauseAt), "padding")];
    const owned = (next) => marked(ownedClauseAt(next), "second clause");
    const two = [
      ...extend(one, [", and "], (next) => marked(clauseAt(next), "second clause")),
      ...extend(one, [" and "], owned),
      ...extend(extend(one, [", "], owned), [", and ", " and "], owned),
    ];
    // A name such as "Acme Inc." brings its own full stop.
    return [...one, ...two].flatMap((parse) =>
      skip([text[parse.end - 1] === "." ? "" : "."], parse.end).map((end) => ({ ...parse, end })),
    );
  });
}

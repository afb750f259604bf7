import { Document, isMap, isScalar, isSeq, visit } from "yaml";
import { groupBy } from "../../base/collections.js";
import { counted, percent } from "../../base/text.js";
import type { LoadedDomain } from "../../generate/load-domain.js";
import { HEAD, TAIL, type Wordings } from "../../wording/forms/form.js";
import { isEnglish } from "../../wording/forms/language.js";
import type { Relation } from "../../wording/vocabulary.js";
import { PACK_SCHEMA_FILE } from "./schemas.js";

const PREFACE = ` yaml-language-server: $schema=${PACK_SCHEMA_FILE}
 How each relation is worded, and what is known of it. \`semkg preview\` shows the effect of an edit.

   forms      clauses that all mean the same; vary their words, length and order
   negated    plain denials
   symmetric  true: may be said either way round. false: directed, so it may be reversed as an edit
   contrasts  clearly different relations, preferred as replacements
   overlaps   near-synonyms, which never replace it
   implies, inverse, transitive

 \`draft: true\` marks a guess. While it stands, \`symmetric: true\` only blocks edits, and only its contrasts
 replace it. Delete it once you have checked the entry.`;

/** What a model may know of a relation beyond its label. */
export type Draft = Wordings & { symmetric?: boolean; transitive?: boolean };

function asTemplate(form: string): string {
  return form.replaceAll("{{", "\\{{").replace(HEAD, "{{head}}").replace(TAIL, "{{tail}}");
}

function entryOf(
  relation: Relation,
  { domain: { index, vocabulary }, profiles }: LoadedDomain,
  labels: number[],
  draft: Draft = relation,
) {
  const labelsOf = (ids: Iterable<number>) =>
    [...new Set(ids)]
      .filter((id) => id !== relation.id && vocabulary.relations[id].label >= 0)
      .sort((a, b) => a - b)
      .map((id) => index.labels[vocabulary.relations[id].label]);
  const profile = profiles[relation.label];
  const contrasts = labelsOf(relation.contrasts);
  const lists = {
    aliases: labels.filter((label) => label !== relation.label).map((label) => index.labels[label]),
    implies: labelsOf(relation.implies),
    contrasts,
    overlaps: labelsOf(relation.overlaps).filter((label) => !contrasts.includes(label)),
  };
  return {
    ...(!relation.isVouchedFor && { draft: true }),
    forms: draft.forms.map(asTemplate),
    negated: draft.negated.map(asTemplate),
    questions: relation.questions?.map(asTemplate),
    head: relation.head,
    tail: relation.tail,
    tense: relation.tense === "present" ? undefined : relation.tense,
    byType: draft.byType?.length
      ? draft.byType.map((typed) => ({
          ...typed,
          forms: typed.forms.map(asTemplate),
          negated: typed.negated.map(asTemplate),
        }))
      : undefined,
    symmetric: relation.symmetric ?? draft.symmetric ?? (profile.symmetric || undefined),
    transitive: relation.transitive || draft.transitive || undefined,
    sensitive: relation.isSensitive || undefined,
    inverse: labelsOf(relation.inverses)[0],
    ...Object.fromEntries(Object.entries(lists).filter(([, labels]) => labels.length > 0)),
  };
}

/** A pack for all of a graph's relations, commonest first, as they are worded now or as `drafts` has them. */
export function draftPack(loaded: LoadedDomain, drafts?: ReadonlyMap<number, Draft>): string {
  const { domain, profiles } = loaded;
  const used = domain.vocabulary.relations
    .filter(({ label }) => label >= 0)
    .sort((a, b) => profiles[b.label].count - profiles[a.label].count);
  const labelsByRelation = groupBy(profiles.keys(), (label) => domain.vocabulary.relationOf[label]);
  const relations = new Map(
    used.map((relation) => {
      const labels = labelsByRelation.get(relation.id) ?? [];
      return [profiles[relation.label].name, entryOf(relation, loaded, labels, drafts?.get(relation.id))];
    }),
  );
  const { code, ...joining } = domain.vocabulary.language;
  const language = isEnglish({ code }) ? {} : { language: code, joining };
  const document = new Document({ formatVersion: 1, ...language, relations }, { aliasDuplicateObjects: false });
  document.commentBefore = PREFACE;
  const entries = document.get("relations");
  for (const [position, { key }] of (isMap(entries) ? entries.items : []).entries()) {
    const { label, pack } = used[position];
    const { count, reversedShare, inverses } = profiles[label];
    const notes = [
      counted(count, "fact"),
      reversedShare > 0 && `${percent(reversedShare)} stored both ways`,
      inverses.length > 0 && `mostly also stored as its seeming inverse ${inverses.join(", ")}`,
      pack && `from the ${pack.name} pack`,
    ];
    if (isScalar(key))
      Object.assign(key, { commentBefore: ` ${notes.filter(Boolean).join("; ")}`, spaceBefore: position > 0 });
  }
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && isSeq(value)) value.flow = !["forms", "negated", "byType"].includes(`${key.value}`);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

import { sha256 } from "../../../base/hash.js";
import { between, pick, type Random, randomStream, shuffled } from "../../../base/random.js";
import type { GraphBuilder } from "../../../graph/graph-builder.js";
import { itemsOf } from "../lists.js";
import type { WidePlan } from "../plan.js";
import type { Rows } from "../survey.js";
import { nameLists, nameWords } from "./name-lists.js";

const GENDERS = new Map(Object.entries({ m: "male", f: "female" }));
const TRIES_WITHOUT_INITIAL = 5;
/** With fewer names that no real person has, all may be drawn. */
const FEWEST_TO_DRAW_FROM = 100;

export const genderOf = (cell: string): string | undefined =>
  GENDERS.get(cell.toLowerCase()) ?? (cell.toLowerCase() || undefined);

interface Person {
  real: string;
  isId: boolean;
  gender?: string;
}

const keyOf = ({ real, isId }: Person) => (isId ? `#${real}` : nameWords(real).join(" "));

/** Gives the function that writes a row again, with what `replace` makes of each person in it. */
function rewriter({ row, columns }: WidePlan, replace: (person: Person) => string) {
  const personal = columns.flatMap((column, at) => (column.people ? [{ at, column, ...column.people }] : []));
  return (cells: readonly string[]): string[] => {
    const rewritten = [...cells];
    for (const { at, column, isId, rest } of personal) {
      const parts = [at, ...rest]
        .map((part) => cells[part])
        .filter((cell) => cell !== "" && !column.gaps.includes(cell));
      const gender = row.name.includes(at) ? genderOf(cells[row.gender ?? -1] ?? "") : undefined;
      const marks = "list" in column ? column.list : [];
      const names = itemsOf(parts.join(" "), marks).map((real) => replace({ real, isId, gender }));
      rewritten[at] = marks[0] === "[]" ? JSON.stringify(names) : names.join(marks[0]);
      for (const part of rest) rewritten[part] = "";
    }
    return rewritten;
  };
}

const letter = (random: Random) => pick(random, "ABCDEFGHJKLMNPRSTVW");

/** Invented names and ids for the people in some tables. One person has one, wherever they are named. */
export class StandIns {
  private constructor(private readonly invented: ReadonlyMap<string, string>) {}

  static async of(tables: readonly { plan: WidePlan; rows: Rows }[], seed: string, builder: GraphBuilder) {
    const people = new Map<string, Person>();
    const note = (person: Person) => {
      const known = people.get(keyOf(person));
      if (!known) people.set(structuredClone(keyOf(person)), structuredClone(person));
      // Where rows disagree, the choice must not depend on their order.
      else if ((person.gender ?? "") > (known.gender ?? "")) known.gender = person.gender;
      return "";
    };
    for (const { plan, rows } of tables) await rows(rewriter(plan, note));

    const keys = [...people.keys()].sort();
    // The draw depends on all the real names, so nobody who knows the seed can try one name and find its stand-in.
    const random = randomStream(seed, "people", sha256(keys));
    const realWords = new Set(keys.flatMap((key) => key.split(" ")));
    const lists = nameLists();
    const [female, male, last] = [lists.female, lists.male, lists.last].map((names) => {
      const unused = names.filter((name) => !realWords.has(name.toLowerCase()));
      return unused.length >= FEWEST_TO_DRAW_FROM ? unused : names;
    });
    const draw = ({ isId, gender }: Person, tries: number) => {
      if (isId) return letter(random) + between(random, 1000, 9999 + 10 * keys.length);
      const first = pick(
        random,
        gender === "female" ? female : gender === "male" ? male : pick(random, [female, male]),
      );
      return [first, ...(tries > TRIES_WITHOUT_INITIAL ? [`${letter(random)}.`] : []), pick(random, last)]
        .concat(tries > 4 * TRIES_WITHOUT_INITIAL ? pick(random, last) : [])
        .join(" ");
    };
    const taken = new Set(keys);
    const invented = new Map<string, string>();
    for (const key of shuffled(random, keys)) {
      const person = people.get(key) as Person;
      for (let tries = 0; !invented.has(key); tries++) {
        const name = draw(person, tries);
        if (taken.has(keyOf({ ...person, real: name }))) continue;
        taken.add(keyOf({ ...person, real: name }));
        invented.set(key, name);
        builder.standsIn(name, person.real);
      }
    }
    return new StandIns(invented);
  }

  /** Gives the function that puts the stand-ins into a table's rows. */
  for(plan: WidePlan): (cells: readonly string[]) => string[] {
    return rewriter(plan, (person) => this.invented.get(keyOf(person)) ?? "");
  }
}

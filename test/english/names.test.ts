import { describe, expect, it } from "vitest";
import { everydayNames } from "../../src/english/everyday-names.js";
import { capitalised, indefiniteArticle } from "../../src/english/inflect.js";
import { nounPhrase } from "../../src/english/noun-phrase.js";
import { shortNames } from "../../src/english/short-name.js";
import { otherFormats, usualName } from "../../src/english/usual-name.js";
import { built, fileWith, tsv } from "../helpers.js";

describe("a name", () => {
  it.each([
    ["United Kingdom", "country", "the United Kingdom", false],
    ["France", "country", "France", false],
    ["Philippines", "country", "the Philippines", false],
    ["University of Bonn", "", "the University of Bonn", false],
    ["Yale University", "org", "Yale University", false],
    ["The Bank of Mexico", "org", "the Bank of Mexico", false],
    ["Bank of America", "company", "Bank of America", false],
    ["Alonzo Church", "human", "Alonzo Church", false],
    ["Bernie Sanders", "person", "Bernie Sanders", false],
    ["Sanders", "person", "Sanders", false],
    ["Senate Democrats", "person", "Senate Democrats", true],
    ["Columbia Records", "", "Columbia Records", false],
    ["Tariffs", "concept", "tariffs", true],
    ["Tax Cut", "concept", "tax cut", false],
    ["Iran’s oil industry", "sector", "Iran’s oil industry", false],
    ["owl", "", "the owl", false],
    ["Quercus robur", "", "Quercus robur", false],
    ["diabetes", "", "diabetes", false],
    ["amino_acid", "", "amino acid", false],
    ["NM_000546", "", "NM_000546", false],
    ["__proto__", "", "__proto__", false],
    ["Hearing Loss, Sudden", "", "Hearing Loss, Sudden", false],
    ["Jean Le Rond d'Alembert", "human", "Jean Le Rond d'Alembert", false],
    ["Bashar al-Assad", "person", "Bashar al-Assad", false],
    ["Hurricane Florence", "event", "Hurricane Florence", false],
    ["Sexual Harassment", "concept", "sexual harassment", false],
    ["RAS activates RAF", "", '"RAS activates RAF"', false],
    ["Agriculture", "sector", "agriculture", false],
    ["Ursula von der Leyen", "person", "Ursula von der Leyen", false],
    ["body of pancreas", "AnatomicalEntity", "the body of pancreas", false],
    ["cytosol", "Cellular Component", "the cytosol", false],
    ["adipose tissue", "Anatomy", "adipose tissue", false],
    ["Limos", "Greek deity", "Limos", false],
    ["X-wing", "Starship", "the X-wing", false],
    ["Apollo 11", "spacecraft", "Apollo 11", false],
    ["petechiae", "", "petechiae", true],
    ["Streptococcus pneumoniae", "", "Streptococcus pneumoniae", false],
    ["Battle of Hastings", "", "the Battle of Hastings", false],
    ["Anne of Cleves", "", "Anne of Cleves", false],
    ["Nobel Prize in Physics", "", "the Nobel Prize in Physics", false],
    ["Mystic River", "film", "Mystic River", false],
    ["Fall River, Massachusetts", "", "Fall River, Massachusetts", false],
    ["political party", "", "a political party", false],
    ["AZAL_PFK", "", "AZAL PFK", false],
    ["Heart rate increased", "", '"Heart rate increased"', false],
    ["Washington, D.C.", "", "Washington, D.C.", false],
    ["hyaenidae", "", "the hyaenidae", false],
    ["TV Shows", "Playlist", "TV Shows", false],
    ["Factory Workers", "person", "factory workers", true],
    ["Muddy Waters", "person", "Muddy Waters", false],
    ["Dogs Of War", "song", "Dogs Of War", false],
    ["Académie française", "", "the Académie française", false],
    ["adrenal gland", "", "the adrenal gland", false],
    ["FBI", "lattice value", "FBI", false],
  ])("%s (%s) reads as %s", (name, type, text, plural) => {
    const phrase = nounPhrase({ id: name, name, types: type ? [type] : [] });
    expect([phrase.text.own, phrase.plural]).toEqual([text, plural]);
  });

  it.each([
    ["Abilene, Texas", true, []],
    ["Canada, Mexico", true, ["canada", "mexico"]],
    ["December 18, 2006", true, []],
    ["call (verb, sense 3)", false, []],
  ])("%s stands bare, and says whether its comma could mislead", (name, hasComma, pieces) => {
    const phrase = nounPhrase({ id: name, name, types: [] });
    expect(phrase).toMatchObject({ text: { own: name }, hasComma, listable: !hasComma, pieces });
  });

  it.each(["p53", "mRNA", "iPhone", "cis-retinol", "n-butanol", "call.v.03", "β-carotene"])(
    "%s keeps its case",
    (name) => {
      expect(capitalised(name)).toBe(name);
    },
  );

  it.each([
    ["lung cancer", "Lung cancer"],
    ["singer-songwriter", "Singer-songwriter"],
    ["éclair", "Éclair"],
  ])("%s opens a sentence as %s", (name, opening) => {
    expect(capitalised(name)).toBe(opening);
  });

  it.each([
    "an actor",
    "a university teacher",
    "an MRI scan",
    "an hour",
    "a European",
    "an mRNA",
    "a UN body",
    "an 8-track",
    "a NATO member",
  ])("takes its article: %s", (phrase) => {
    const [article, ...noun] = phrase.split(" ");
    expect(indefiniteArticle(noun.join(" "))).toBe(article);
  });
});

describe("a name of a known kind", () => {
  it.each([
    ["Eye Hemorrhage", "disease", "eye hemorrhage"],
    ["Down Syndrome", "disease", "Down syndrome"],
    ["Crohn's Disease", "disease", "Crohn's disease"],
    ["Hodgkin Lymphoma", "disease", "Hodgkin lymphoma"],
    ["HIV Infection", "disease", "HIV infection"],
    ["Dextromethorphan", "substance", "dextromethorphan"],
    ["Vegetable", "substance", "vegetable"],
    ["Pop music", "concept", "pop music"],
    ["Catholicism", "concept", "Catholicism"],
    ["Purple Heart", "concept", "Purple Heart"],
    ["Cataract", "work", "Cataract"],
    ["Eastern Orthodox Church", "concept", "the Eastern Orthodox Church"],
    ["Alonzo Church", "person", "Alonzo Church"],
    ["Asian Development Bank", "organisation", "the Asian Development Bank"],
    ["Deutsche Bank", "organisation", "Deutsche Bank"],
    ["G20", "organisation", "the G20"],
    ["Sri Lankan rupee", undefined, "the Sri Lankan rupee"],
    ["Ezra Pound", undefined, "Ezra Pound"],
    ["neurotrophin signaling pathway", "process", "the neurotrophin signaling pathway"],
    ["Impeachment Trial", "event", "the Impeachment Trial"],
    ["essay", "concept", "the essay"],
  ])("%s (%s) reads as %s", (name, kind, text) => {
    expect(nounPhrase({ id: name, name, types: [] }, kind).text.own).toBe(text);
  });
});

describe("an everyday name", () => {
  it.each([
    ["United States", ["USA", "US"]],
    ["English language", ["English"]],
    ["Sign language", []],
    ["Adobe Inc.", ["Adobe"]],
    ["A.S. Roma", ["AS Roma"]],
    ["United Kingdom of Great Britain and Ireland", []],
  ])("for %s is one of %j", (name, others) => expect(everydayNames(name)).toEqual(others));

  it("varies the name, unless another entity goes by it", async () => {
    const rows = Array.from({ length: 60 }, (_, at) => [
      [`Town ${at}`, "country", ["United Kingdom", "United States", "U.S.", "Ukraine"][at % 4]],
      [`Town ${at}`, "borders", `Town ${(at + 1) % 60}`],
    ]).flat();
    const graph = fileWith("graph.tsv", tsv([["head", "relation", "tail"], ...rows]));
    const { groups } = await built({ graph, pairs: 100, holdout: "subgraph", surface: "natural" });
    const others = groups.flatMap(({ aliases = [] }) => aliases).flatMap(({ aliases }) => aliases);
    expect([...new Set(others.filter((text) => /^U/.test(text)))]).toEqual(["UK"]);
  });
});

describe("a second mention", () => {
  it.each([
    ["Dennis Gabor", "person", "Gabor"],
    ["Ursula von der Leyen", "person", "von der Leyen"],
    ["John F. Kennedy", "person", "Kennedy"],
    ["Reba McEntire", "person", "McEntire"],
    ["Martin Van Buren", "person", "Van Buren"],
    ["Max Planck", "person", "Planck"],
    ["Gabriel Marcel", "person", "Marcel"],
    ["William Butler Yeats", "person", "Yeats"],
    ["George Frideric Handel", "person", "Handel"],
    ["Ludwig van Beethoven", "person", "Beethoven"],
    ["Vincent van Gogh", "person", "van Gogh"],
    ["Gaspard de Prony", "person", "de Prony"],
    ["T. S. Eliot", "person", "Eliot"],
    ...["Lady Gaga", "Ice Cube", "Xi Jinping", "Mario Vargas Llosa", "Senate Democrats"].map((n) => [n, "person"]),
    ["Dennis Gabor", undefined],
    ...["Mao Zedong", "Kim Yuna", "Pope Pius X", "Catherine the Great", "50 Cent", "Henry VIII"].map((n) => [
      n,
      "person",
    ]),
    ...["Marie Antoinette", "Gabriel García Márquez", "Anne of Cleves", "Constructor Smith"].map((n) => [n, "person"]),
    ["Adobe Inc.", "organisation", "Adobe", "company"],
    ["Nintendo Co., Ltd.", undefined, "Nintendo", "company"],
    ["Tiffany & Co.", "organisation"],
    ["Monsters, Inc.", "work"],
    ["Abilene, Texas", "place", "Abilene"],
    ["Abilene, Texas", undefined, "Abilene"],
    ["State College, Pennsylvania", "place", "State College"],
    ["Korea, Republic of", "place"],
    ["France, Spain", undefined],
    ["Aarhus Airport", undefined, undefined, "airport"],
    ["University of Bonn", "organisation", undefined, "university"],
    ["Royal Society", undefined, undefined, "society"],
    ["Dead Poets Society", "work"],
    ["Alonzo Church", undefined],
    ["Battle of Hastings", "event", undefined, "battle"],
    ["Senator Susan Collins", "person", "Collins"],
    ["Melissa Auf der Maur", "person"],
    ["Parus major", "organism", "P. major"],
    ["Atlantic salmon", "organism"],
  ])("of %s (%s) is %s or the %s", (name, kind, proper = undefined, common = undefined) => {
    expect(shortNames(name, kind)).toEqual({ proper, common });
  });
});

describe("a usual name", () => {
  it.each([
    ["http://example.org/resource/Caf%C3%A9_Central", "Café Central"],
    ["http://example.org/people#Ann_Lee_(singer)", "Ann Lee"],
    ["http://example.org/order/42", "order 42"],
    ["/c/en/ice_cream", "ice cream"],
    ["dbr:New_Delhi", "New Delhi"],
    ["BANK OF NEW ZEALAND", "Bank of New Zealand"],
    ["BBC WORLD SERVICE", "BBC World Service"],
    ["JOHN SMITH", "John Smith"],
    ["MARKETING", "Marketing"],
    ["Mercury (planet)", "Mercury"],
    ["Labour Party (New Zealand)", "Labour Party"],
    ['"Lyon, France"', "Lyon, France"],
    ["Insomnia, Chronic", "Chronic Insomnia"],
    ["1873.0", "1873"],
    ["10115.0", "10115"],
    ["2500000.0", "2,500,000"],
    ["12345.67", "12,345.67"],
    ["1.0 (metres)", "1 metre"],
  ])("for %s is %s", (name, usual) => expect(usualName(name)).toBe(usual));

  it.each([
    ...["https://www.example.org/about", "http://example.org/a_b.pdf", "http://example.org", "/m/027rn", "AC/DC"],
    ...["UNESCO", "UNICEF", "CLOCK", "SERPINA1", "AZAL PFK", "Smith, Young", "Insulin (human)", "007", "1.10", "90210"],
  ])("is not found for %s", (name) => expect(usualName(name)).toBeUndefined());

  it("stays distinct, and is grouped only where the relation gives amounts", async () => {
    const rows = Array.from({ length: 60 }, (_, at) => [
      [`Town ${at}`, "population", `${41000 + at}`],
      [`Town ${at}`, "area code", `${52000 + at}`],
      [`Town ${at}`, "is known for", ["call.v.01", "call.v.03", "call.n.01", "tree_shrew.n.01"][at % 4]],
      [`Town ${at}`, "borders", `Town ${(at + 1) % 60}`],
    ]).flat();
    const graph = fileWith("graph.tsv", tsv([["head", "relation", "tail"], ...rows]));
    const { groups } = await built({ graph, pairs: 100, holdout: "subgraph", surface: "natural" });
    const usual = new Map(groups.flatMap(({ aliases = [] }) => aliases).map(({ name, aliases }) => [name, aliases[0]]));
    expect(["call.v.03", "call.n.01", "tree shrew.n.01"].map((name) => usual.get(name))).toEqual([
      "call (verb, sense 3)",
      "call (noun)",
      "tree shrew",
    ]);
    expect([...usual.values()].join(" ")).toMatch(/41,0\d\d/);
    expect([...usual.values()].join(" ")).not.toMatch(/52,0\d\d/);
  });
});

describe("the other formats", () => {
  it.each([
    ["2006-12-18", undefined, ["December 18, 2006", "18th December 2006", "December 18th, 2006"]],
    ["2001-03-22", undefined, ["March 22, 2001", "22nd March 2001", "March 22nd, 2001"]],
    ["27400.0 (kilometres)", undefined, ["27400 kilometres", "27,400 km"]],
    ["27400", "27,400", ["27400"]],
    ["27400", undefined, []],
    ["Paris", undefined, []],
  ])("of %s, usually %s, are %j", (name, usual, others) => expect(otherFormats(name, usual)).toEqual(others));
});

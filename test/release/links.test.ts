import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../helpers.js";

const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  const links = [...proseOf(join(ROOT, page)).matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => !URL.canParse(link));
}

function resolves(link, page) {
  const [file, anchor] = link.split("#");
  const target = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

it.each(["README.md", "CHANGELOG.md", "kg-samples/README.md", ...MANUAL])("every link in %s resolves", (page) => {
  expect(linksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});

it("the README leads to every page of the manual", () => {
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(MANUAL));
});

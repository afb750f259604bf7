import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { folderWith, semkg } from "../helpers.js";

it("loads no heavy library for --help", () => {
  const folder = folderWith({
    "register.mjs": `import { register } from "node:module"; register("./hooks.mjs", import.meta.url);`,
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export function load(url, context, next) {
        appendFileSync(new URL("loaded.txt", import.meta.url), url + "\\n");
        return next(url, context);
      }`,
  });
  const env = { ...process.env, NODE_OPTIONS: `--import=${pathToFileURL(join(folder, "register.mjs"))}` };
  expect(semkg(["--help"], { env }).status).toBe(0);
  const loaded = readFileSync(join(folder, "loaded.txt"), "utf8").match(/(?<=node_modules\/)[^/]+/g);
  expect([...new Set(loaded)].sort()).toEqual(
    "ansi-regex ansi-styles commander d3-array emoji-regex fastest-levenshtein get-east-asian-width string-width strip-ansi wrap-ansi".split(
      " ",
    ),
  );
});

it.each([
  ["build --help", "edge_negation"],
  ["help preview", "edge_negation"],
  ["export --help", "huggingface"],
])("lists the choices in %s", (command, choice) => {
  expect(semkg(command.split(" ")).stdout).toContain(choice);
});

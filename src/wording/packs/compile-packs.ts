// A step of `npm run build`.
import { writeFileSync } from "node:fs";
import { COMPILED_LEXICON } from "./lexicon.js";
import { readLexiconFiles } from "./lexicon-file.js";
import { compileShippedPacks } from "./shipped-packs.js";

await compileShippedPacks();
writeFileSync(COMPILED_LEXICON, JSON.stringify(await readLexiconFiles()));

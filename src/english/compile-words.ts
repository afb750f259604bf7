// The first step of `npm run build` after the compiler. The later ones read these tables.
import { canBe, commonWords, saveSenses } from "../base/words/dictionary.js";
import { saveCompromise } from "./compromise.js";

const lemmas = saveSenses();
saveCompromise(
  lemmas.filter((lemma) => canBe("verb", lemma)),
  commonWords(),
);

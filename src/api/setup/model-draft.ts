import { z } from "zod";
import { errorMessage, InputError } from "../../base/errors.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { randomStream, shuffled } from "../../base/random.js";
import type { Domain } from "../../generate/domain.js";
import type { ChatRequest } from "../../llm/chat.js";
import { ModelStop } from "../../llm/failures.js";
import type { ModelClient } from "../../llm/model-client.js";
import { shippedPrompt } from "../../llm/prompt.js";
import { renderForm } from "../../wording/packs/pack-file.js";
import { CheckedDrafts } from "./checked-drafts.js";
import { factsByRelation } from "./sentences.js";

const EXAMPLES = 6;
const prompt = shippedPrompt("draft-relation", ["relation"]);
const draftSchema = z.object({
  forms: z.array(z.string()).min(1),
  negated: z.array(z.string()),
  symmetric: z.boolean(),
  transitive: z.boolean(),
});

/** One request for each relation that no pack describes, by its number. */
export function draftRequests(domain: Domain, model: string): Map<number, ChatRequest<z.infer<typeof draftSchema>>> {
  const undescribed = [...factsByRelation(domain)].filter(([id]) => !domain.vocabulary.relations[id].pack);
  return new Map(
    undescribed.map(([id, facts]) => {
      const chosen = shuffled(randomStream("examples"), facts).slice(0, EXAMPLES);
      const examples = domain.named(chosen.map((fact) => domain.fact(fact)));
      const relation = JSON.stringify({
        label: examples[0].relation,
        facts: examples.map(({ head, tail }) => ({ head, tail })),
      });
      return [id, { model, prompt: prompt({ relation }), schema: draftSchema, temperature: 0 }];
    }),
  );
}

/** A model's forms for each relation, checked as a pack's are. One whose forms fail keeps those from its label. */
export async function draftByModel(domain: Domain, model: string, client: ModelClient, watch: Watch) {
  const { relations } = domain.vocabulary;
  const requests = [...draftRequests(domain, model)];
  const answers = await Promise.allSettled(requests.map(([, request]) => client.chat.answer(request, watch.signal)));
  const checked = new CheckedDrafts(relations);
  const warnings: string[] = [];
  for (const [at, [id]] of requests.entries()) {
    await checkIn(watch, { stage: "Drafting", done: at, total: requests.length });
    const answer = answers[at];
    try {
      if (answer.status === "rejected") throw answer.reason;
      const drafted = answer.value.value;
      if (!drafted) throw new InputError("the answer holds no forms.");
      const render = (forms: string[]) => [...new Set(forms.map((form) => renderForm(form, () => "its answer")))];
      // A model's word is not enough to call a relation directed: a wrong reversal would be a wrong label.
      const draft = {
        forms: render(drafted.forms),
        negated: render(drafted.negated),
        symmetric: drafted.symmetric || undefined,
        transitive: drafted.transitive,
      };
      checked.add(id, draft);
    } catch (error) {
      if (error instanceof ModelStop || !(error instanceof InputError)) throw error;
      warnings.push(
        `${relations[id].name} keeps the forms from its label, since the model's were refused: ${errorMessage(error)}`,
      );
    }
  }
  return { drafts: checked.drafts, warnings };
}

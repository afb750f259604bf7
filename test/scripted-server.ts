import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * An OpenAI-compatible server on loopback. `script(prompt, body)` returns the message's text, or
 * `{ status, headers, body }`, or undefined never to answer. `served` is added to each text's response, as in `{ model }`.
 */
export async function scriptedServer(script, served = {}) {
  const requests = [];
  const load = { now: 0, most: 0 };
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const prompt = body.messages?.[0].content;
    requests.push({ prompt, body, headers: request.headers, at: Date.now() });
    load.most = Math.max(load.most, ++load.now);
    const answer = await script(prompt, body, requests.length);
    load.now--;
    if (answer === undefined) return;
    const usage = { prompt_tokens: 10, completion_tokens: 2 };
    const chat = { choices: [{ message: { content: answer } }], usage, ...served };
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(JSON.stringify(typeof answer === "string" ? chat : (answer.body ?? {})));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, requests, load };
}

/** What a prompt sets off as data. */
export function fenced(prompt) {
  const [fence] = prompt.match(/^=====\w+=====$/m);
  return prompt.split(`\n${fence}\n`).filter((_, position) => position % 2 === 1);
}

/** A model that writes each fact as "[head / relation / tail]" and reads it back, with `misread` applied to each. */
export function faithfulModel(misread = (fact) => fact) {
  return (prompt) => {
    const [data] = fenced(prompt);
    if (prompt.startsWith("Write one")) {
      const facts = data.split("\n").map((line) => JSON.parse(line));
      const mark = prompt.match(/^=====(\w+)/m)[1];
      const filler = Array.from(
        { length: mark.charCodeAt(0) % 9 },
        (_, n) => `w${mark.charCodeAt(n % 8) % 5}${n}`,
      ).join(" ");
      const told = facts.map(
        ({ head, relation, tail, negated }) => `[${head} / ${negated ? "NOT " : ""}${relation} / ${tail}]`,
      );
      return JSON.stringify({ statement: `${told.join(" ")} ${filler} ${mark}` });
    }
    const facts = [...data.matchAll(/\[(.*?) \/ (NOT )?(.*?) \/ (.*?)\]/g)].map(([, head, not, relation, tail]) =>
      misread({ head, relation, tail, negated: Boolean(not) }),
    );
    return JSON.stringify(
      prompt.startsWith("List every entity")
        ? { entities: facts.flatMap(({ head, tail }) => [head, tail]) }
        : { facts },
    );
  };
}

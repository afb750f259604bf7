// A judge that answers at once, on a free port of this machine. It runs in a thread, since measuring blocks the main one.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { parentPort } from "node:worker_threads";

const server = createServer(async (request, response) => {
  const similar = (await text(request)).length % 2 === 0;
  const message = { role: "assistant", content: JSON.stringify({ similar, reason: "By the prompt's length." }) };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }] }));
});
server.listen(0, "127.0.0.1", () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}/v1`));

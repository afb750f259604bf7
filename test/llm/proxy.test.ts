import { spawnSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { ModelClient } from "../../src/llm/model-client.js";
import { folderWith } from "../helpers.js";
import { scriptedServer } from "../scripted-server.js";

const ask = async (baseUrl) => {
  const { chat } = new ModelClient({ baseUrl, retries: 0 });
  return (await chat.answer({ model: "m", prompt: "p", temperature: 0, read: (text) => text })).value;
};

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^(https?|no)_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  // Every name leads to this machine.
  const { lookup } = dns;
  vi.spyOn(dns, "lookup").mockImplementation((_name, ...rest) => lookup("127.0.0.1", ...rest));
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([
  ["models.test", "", "proxy"],
  ["models.test", "other.test,models.test", "server"],
  ["localhost", "", "server"],
  ["127.0.0.1", "other.test", "server"],
])("a call to %s with NO_PROXY=%s is answered by the %s", async (host, exempt, answerer) => {
  const [proxy, server] = await Promise.all(["proxy", "server"].map((name) => scriptedServer(() => name)));
  vi.stubEnv("HTTP_PROXY", new URL(proxy.baseUrl).origin);
  vi.stubEnv("NO_PROXY", exempt);
  expect(await ask(server.baseUrl.replace("127.0.0.1", host))).toBe(answerer);
});

it("HTTPS_PROXY is asked for a tunnel, and named if it refuses", async () => {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
  });
  const port = await portOf(proxy);
  vi.stubEnv("HTTPS_PROXY", `http://127.0.0.1:${port}`);
  await expect(ask(`https://models.test:${port}/v1`)).rejects.toThrow(/407.*HTTPS_PROXY/);
  expect(tunnels).toEqual([`models.test:${port}`]);
});

it.skipIf(spawnSync("openssl", ["version"]).error)("an untrusted certificate is named as such", async () => {
  const pem = join(folderWith(), "self-signed.pem");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
  const { stdout: cert } = spawnSync("openssl", [...request.split(" "), "-keyout", pem]);
  const port = await portOf(createSecureServer({ key: readFileSync(pem), cert }));
  await expect(ask(`https://localhost:${port}/v1`)).rejects.toThrow(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/);
});

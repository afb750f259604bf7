import { complaintIn, isOutOfCredit, lateFailureIn, secondsToWait } from "./complaints.js";

const LONGEST_WAIT_SECONDS = 120;
/** Node's fetch gives up by itself after this long without the headers, or without a piece of the body. */
const NODE_PATIENCE_SECONDS = 300;

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether the environment names a proxy that may apply. None does to this machine, which a proxy would take for its own. */
export function mayUseProxy(endpoint: string): boolean {
  return PROXY_VARIABLES.some((name) => process.env[name]) && !THIS_MACHINE.test(new URL(endpoint).hostname);
}

/** Unlike Node's own, this fetch waits as long as it is let, and can go through a proxy. */
async function undiciFetch(usesProxy: boolean): Promise<typeof fetch> {
  const undici = await import("undici");
  const patience = { headersTimeout: 0, bodyTimeout: 0 };
  // Many proxies allow a tunnel only for HTTPS.
  const dispatcher = usesProxy
    ? new undici.EnvHttpProxyAgent({ ...patience, proxyTunnel: false })
    : new undici.Agent(patience);
  // undici declares the same classes as Node does, under types of its own.
  return ((url: string, init: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
}

/**
 * The fetch for OpenAI's SDK. It returns only once the whole body has come, because the SDK's time-out ends when fetch
 * returns. It also tells the SDK which failures are not worth a retry.
 */
export function transport(endpoint: string, timeoutSeconds: number): typeof fetch {
  const usesProxy = mayUseProxy(endpoint);
  let send: Promise<typeof fetch> | undefined;
  return async (url, init) => {
    if (usesProxy || timeoutSeconds >= NODE_PATIENCE_SECONDS) send ??= undiciFetch(usesProxy);
    const response = await ((await send) ?? fetch)(url, init);
    const text = await response.text();
    const { status, body } = (response.ok && lateFailureIn(text)) || { status: response.status, body: text };
    const headers = new Headers([...response.headers]);
    if (status < 300) return new Response(body || null, { status, headers });
    const error = complaintIn(body);
    const wait = secondsToWait(headers, error);
    if (wait > 0) headers.set("retry-after", String(wait));
    // The SDK would wait for as long as it is told, even a day. Stopping is better, since a run can be resumed.
    if (isOutOfCredit({ ...error, status }) || wait > LONGEST_WAIT_SECONDS) headers.set("x-should-retry", "false");
    return new Response(JSON.stringify({ error }), { status, headers });
  };
}

/** The SDK adds the headers of OPENAI_CUSTOM_HEADERS to every request, and they may hold another server's key. */
export function withOnlyKey(apiKey: string | undefined, send: typeof fetch): typeof fetch {
  const json = "application/json";
  const headers = { accept: json, "content-type": json, ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return (url, init) => send(url, { ...init, headers });
}

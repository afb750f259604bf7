import { getOrCreate, sum } from "../base/collections.js";
import { Answerers } from "./answerers.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { Embeddings } from "./embeddings.js";
import { DEFAULT_SERVER } from "./failures.js";
import type { ModelOptions } from "./model-options.js";

/** The one way to any OpenAI-compatible server. */
export class ModelClient extends Connection {
  readonly answerers = new Answerers(this);
  readonly chat = new Chat(this, this.answerers);
  readonly embeddings = new Embeddings(this, this.answerers);
}

const clients = new WeakMap<ModelOptions, Map<string, ModelClient>>();

/** One client of a server for all who share a run's options, so that its limits hold for them together. */
export function clientFor(options: ModelOptions, server = DEFAULT_SERVER): ModelClient {
  const ofRun = clients.get(options) ?? new Map<string, ModelClient>();
  clients.set(options, ofRun);
  const callsInRun = () => sum(ofRun.values(), ({ usage }) => usage.calls);
  return getOrCreate(ofRun, server, () => new ModelClient(options, server, callsInRun));
}

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { Readable } from "node:stream";
import { isRecord, withoutNaN } from "../../base/formats/json.js";
import { sha256 } from "../../base/hash.js";
import { formatCount } from "../../base/text.js";
import { type Method, type Scored, type ScoringContext, type Texts, unscored } from "../method.js";
import { addReason } from "../reason.js";
import { disguise, scoreOf } from "./answer.js";
import { AnswerOrder } from "./answer-order.js";

export const DEFAULT_TIMEOUT_SECONDS = 300;
const ERROR_OUTPUT_KEPT = 1500;
const LONGEST_LINE = 2 ** 20;

const hasProcessGroups = () => process.platform !== "win32";

/** Ends a command together with whatever its shell started. */
function kill(child: ChildProcess): void {
  try {
    if (hasProcessGroups() && child.pid) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"], { windowsHide: true });
  } catch {
    // It has ended already.
  }
}

/** Escaped, so that it reads the same whatever encoding the program assumes and wherever it sees line ends. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A line of output: an object with a score and usually an id, or a bare score. */
function parseAnswer(line: string): { fields: Record<string, unknown>; score?: number } {
  if (!line.trimStart().startsWith("{")) return { fields: {}, score: scoreOf(line) };
  try {
    const fields: unknown = JSON.parse(withoutNaN(line));
    return isRecord(fields) && "score" in fields ? { fields, score: scoreOf(fields.score) } : { fields: {} };
  } catch {
    return { fields: {} };
  }
}

/** Calls `onLine` for each line, and `onOverlong` rather than hold a line without an end. */
function splitLines(output: Readable, onLine: (line: string) => void, onOverlong: () => void): void {
  let rest = "";
  output.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split(/[\r\n]/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    if (rest.length > LONGEST_LINE) onOverlong();
  });
  output.on("end", () => onLine(rest));
}

async function run(
  name: string,
  command: string,
  seconds: number,
  texts: Texts,
  context: ScoringContext,
): Promise<Scored> {
  const { order, pairAt } = disguise(texts, context.seed);
  const scored: Scored = { scores: unscored(order.length) };
  const isAnswered = new Uint8Array(order.length);
  const answerOrder = new AnswerOrder(texts);
  const child = spawn(command, { shell: true, detached: hasProcessGroups() });
  let [answers, errorOutput, hasBareAnswers] = [0, "", false];
  let problem: string | undefined;
  const stop = (why: string) => {
    problem ??= why;
    kill(child);
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = setTimeout(
    () =>
      stop(
        answers < order.length
          ? `it gave no answer for ${seconds} s and was stopped. Flush its output, or raise --timeout`
          : `it was stopped ${seconds} s after its last answer. Let it end when its input ends`,
      ),
    1000 * seconds,
  );
  const onAbort = () => stop("it was interrupted");
  context.signal?.addEventListener("abort", onAbort);

  const input = function* () {
    for (const place of order.keys()) yield `${asciiJson(pairAt(place))}\n`;
  };
  // A program that stops reading shows in its exit code or in its missing answers.
  Readable.from(input()).pipe(child.stdin.on("error", () => {}));
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errorOutput = (errorOutput + text).slice(-ERROR_OUTPUT_KEPT);
  });
  const onLine = (line: string) => {
    if (problem || line.trim() === "") return;
    const { fields, score } = parseAnswer(line);
    const { id } = fields;
    const doubt = id === undefined && answers < order.length && answerOrder.doubt(fields, pairAt(answers));
    const place = id === undefined ? answers : Number(/^p(\d+)$/.exec(String(id))?.[1]);
    if (score === undefined)
      stop(
        `it printed ${JSON.stringify(line.slice(0, 80))}. Print {"id": …, "score": …} for each pair, and anything else to standard error`,
      );
    else if (doubt) stop(doubt);
    else if (answers > 0 && hasBareAnswers !== (id === undefined))
      stop("it gave some answers an id and others none. Give all an id");
    else if (isAnswered[place] !== 0)
      stop(
        id === undefined
          ? "it gave more answers than there are pairs"
          : `it answered for the ${isAnswered[place] ? "repeated" : "unknown"} id ${JSON.stringify(id)}`,
      );
    else {
      hasBareAnswers ||= id === undefined;
      isAnswered[place] = 1;
      scored.scores[order[place]] = score;
      addReason(scored, order[place], fields.reason);
      timer.refresh();
      answers++;
      context.onProgress?.({ stage: `Scoring with ${name}`, done: answers, total: order.length });
    }
  };
  splitLines(child.stdout, onLine, () =>
    stop(`it printed over ${formatCount(LONGEST_LINE)} characters without a line end. Print one line for each pair`),
  );
  const ending = await new Promise<string | undefined>((resolve) => {
    child.on("error", (error) => resolve(`it could not be started: ${error.message}`));
    child.on("close", (code, signal) =>
      resolve(code === 0 ? undefined : signal ? `it was killed by ${signal}` : `it exited with code ${code}`),
    );
  });
  clearTimeout(timer);
  context.signal?.removeEventListener("abort", onAbort);
  context.signal?.throwIfAborted();
  problem ??= ending ?? (answers < order.length ? "it ended early" : answerOrder.finalDoubt());
  if (!problem) return scored;
  // Answers without ids are matched by their order, so one lost or stray line would shift all that follow.
  const usable = hasBareAnswers ? { scores: unscored(order.length) } : scored;
  const said = errorOutput.trim() && ` Its last error output:\n${errorOutput.trim()}`;
  return {
    ...usable,
    error: `${problem} (${formatCount(answers)} of ${formatCount(order.length)} pairs answered).${said}`,
  };
}

/** A method from a shell command that reads pairs as JSON Lines and prints a score for each. */
export function programMethod(name: string, command: string, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS): Method {
  // Only a hash of the command is recorded, since a command may hold a key.
  return {
    name,
    settings: `program:${sha256([command]).slice(0, 12)}`,
    score: (texts, context) => run(name, command, timeoutSeconds, texts, context),
  };
}

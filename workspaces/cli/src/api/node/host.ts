// The Bun process behind the API under Node. JSON Lines come in on stdin and go out on stdout. It ends with its stdin.
import { once } from "node:events";
import type { Case as LoadedCase } from "standin/case";
import { onLines } from "standin/runner";
import { type History, loadWholeCases, runWholeCase } from "../cases.ts";
import { readTrace } from "../index.ts";
import { startWatchedModel } from "../model.ts";
import type { Model, ModelOptions, RunOptions } from "../standin.d.cts";

interface Call {
  id: number;
  name: keyof typeof CALLS;
  given: never;
  cwd: string;
  env: Record<string, string>;
  /** What the hosts before this one left. */
  history?: History;
}

let history: History | undefined;
let written: Promise<unknown> = Promise.resolve();
const models = new Map<number, Model>();
/** Replies that wait until the client has heard their news. It hears in order. */
const unheard: (() => void)[] = [];

function send(message: object): void {
  written = new Promise((resolve) => process.stdout.write(`${JSON.stringify(message)}\n`, resolve));
}

const CALLS = {
  loadCases: loadWholeCases,
  readTrace,
  runCase({ whole, options }: { whole?: LoadedCase; options: RunOptions }, call: { history?: History }) {
    history ??= call.history ?? { timesRun: {} };
    return runWholeCase(whole, options, history);
  },
  async startModel(options: ModelOptions, { id }: { id: number }) {
    const model = await startWatchedModel(options, (news) => {
      send({ id, news });
      return new Promise((resolve) => unheard.push(resolve));
    });
    models.set(id, model);
    return { id, url: model.url };
  },
  async closeModel(id: number) {
    await models.get(id)?.close();
    models.delete(id);
  },
};

/** A call sees the folder and variables that its caller has now, as it would in the caller's own process. */
function adopt({ cwd, env }: Call): void {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(env, name)) delete process.env[name];
  Object.assign(process.env, env);
}

async function answer(call: Call): Promise<void> {
  try {
    adopt(call);
    const value = CALLS[call.name](call.given, call);
    // A synchronous call's stdin has already ended, so its answer cannot wait.
    send({ id: call.id, value: value instanceof Promise ? await value : value, history });
  } catch (error) {
    const { name, message, stack } = error as Error;
    send({ id: call.id, error: { ...(error as object), name, message, stack }, history });
  }
}

process.stdout.on("error", () => process.exit());
// Not readline, which also ends a line at U+2028, a character that JSON leaves as it is.
onLines(process.stdin, (line) => {
  const message: Call | "heard" = JSON.parse(line);
  if (message === "heard") unheard.shift()?.();
  else void answer(message);
});
await once(process.stdin, "end");
await written;
process.exit();

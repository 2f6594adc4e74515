import { posix } from "node:path";
import { type Adapter, type Case, mapStrings, parseCase, type ToolMap, UsageError } from "standin/case";
import { attemptCase, type Station, toolFor } from "standin/engine";
import { outputText, reportedCallsOf, resultText } from "standin/judge";
import { toolMapOf } from "standin/model";
import type { BeforeRun } from "standin/runner";
import { eventsOf, type Message, type Run } from "standin/trace";
import { caseText } from "../case-text.ts";
import { type Graft, graft, isOfKind } from "./graft.ts";
import { parseSessionFile, type SessionFile } from "./session-file.ts";

export interface Resumed {
  /** The history, as the harness sent it, without the prompt of the resume. */
  messages: Message[];
  /** What the harness says in the history of a fresh session. */
  stockTexts: string[];
  tools: ToolMap;
  workspace?: string;
  /** Its tool for reading puts a number before each line. */
  numbersLines: boolean;
  /** How many lines of its own that tool puts before the text. */
  headingLines: number;
}

const STOCK_PROMPT = "Read the list of wading birds.";
const STOCK_ANSWER = "The list of wading birds is read.";
const LAST_PROMPT = "Standin asks for the history of wading birds.";
const SAMPLE = "waders.txt";
/** No history that a request can hold comes near it, so none is compacted. */
const ENDLESS_WINDOW = 100_000_000;
const LINES_QUOTED = 3;

export function requireResume({ name, resume, sessions }: Adapter): void {
  if (!resume) throw new UsageError(`the adapter of ${name} has no resume command, by which a session file is read`);
  if (!sessions) throw new UsageError(`the adapter of ${name} has no sessions, which says where it keeps such files`);
}

function twoRuns({ settings }: Adapter, reads: boolean): Case {
  const source = caseText({
    title: "A session file is resumed",
    files: { [SAMPLE]: "heron\nstilt\n" },
    settings: settings?.contextWindow && { contextWindow: ENDLESS_WINDOW },
    timeout: "2m",
    runs: [
      { prompt: STOCK_PROMPT, turns: [...(reads ? [{ read: SAMPLE }] : []), { say: STOCK_ANSWER }] },
      { resume: true, prompt: LAST_PROMPT, turns: [{ say: "Done." }] },
    ],
  });
  return parseCase({ id: "resume", file: "resume.yaml", root: ".", source })[0] as Case;
}

function callsIn(messages: Message[]): number {
  return messages.flatMap(({ parts }) => parts).filter(({ type }) => type === "call").length;
}

/** A harness may compact in spite of the window. What it then asks to have summed up is the history. */
function historyOf(run: Run): Message[] | "compacted" | undefined {
  const requests = eventsOf(run, "request").filter(({ conversation }) => conversation);
  const first = requests.find(({ side }) => side === undefined || side === "compaction");
  const messages = first?.conversation?.messages;
  if (!messages || !first.side) return messages;
  return callsIn(messages) > 0 ? messages : "compacted";
}

/** Has the harness resume the file, in the sandbox. `hide` takes the secrets out of what it prints. */
export async function resumeFile(
  { records }: SessionFile,
  station: Station,
  { hide, abort }: { hide(text: string): string; abort?: AbortSignal },
): Promise<Resumed> {
  const { adapter } = station.harness();
  const { name, sessions = "" } = adapter;
  const foreign = (reason: string): UsageError =>
    new UsageError(
      `${name} ${station.identity.version} ${reason}\nName the harness that wrote the file, and if need be its release, as in --harness NAME@VERSION. ${name} keeps its own at ~/${sessions}`,
    );
  let grafted: Graft | undefined;
  let refusal: Error | undefined;
  const beforeRun: BeforeRun = async (index, slot, { home, workspace }) => {
    if (index === 0) return;
    const found = Object.entries(await slot.call("observe", await slot.call("findAtHome", sessions)));
    const texts = found.map(([path, state]) => [path, Buffer.from(state?.content ?? "", "base64").toString()] as const);
    const [path, text] = texts.find(([, text]) => text.includes(STOCK_PROMPT)) ?? [];
    if (!path || !text) throw new Error(`${name} left no file with its prompt at ~/${sessions}`);
    const stock = { path, records: parseSessionFile(text).records, workspace, prompt: STOCK_PROMPT };
    if (!isOfKind(records, stock)) {
      refusal = foreign("writes other session files than this one, or it holds no prompt.");
      throw refusal;
    }
    grafted = graft(records, stock);
    const content = Buffer.from(grafted.text).toString("base64");
    await slot.call("write", [{ folder: "home", path: posix.relative(home, path), content }]);
  };

  const reads = typeof (await toolFor(station, "read")) !== "string";
  const trace = await attemptCase(twoRuns(adapter, reads), station, { beforeRun, abort });
  abort?.throwIfAborted();
  const run = trace.sessions[0]?.runs[1];
  if (refusal) throw refusal;
  if (!run || !grafted) throw new Error(`the file cannot be resumed: ${hide(trace.obstacles[0]?.message ?? "")}`);
  const messages = historyOf(run);
  if (messages === "compacted" || eventsOf(run, "stop").some(({ reason }) => reason === "request-too-large"))
    throw new UsageError(`the session is too long for ${name} to send whole; cut a copy of the file after a line`);
  if (!messages) {
    const said = hide(outputText(run).trim().split("\n").slice(-LINES_QUOTED).join("\n"));
    throw foreign(`did not resume the file.${said && ` It printed:\n${said}`}`);
  }
  if (JSON.stringify(messages).includes(STOCK_ANSWER))
    throw new UsageError(`${name} resumes from a store of its own, and not from its file at ~/${sessions}`);
  const shown = resultText(reportedCallsOf(trace)[0]?.result?.text ?? "");
  const fresh = eventsOf(trace, "request").find(({ side, conversation }) => !side && conversation)?.conversation;
  const stockTexts = (fresh?.messages ?? []).flatMap(({ parts }) =>
    parts.flatMap((part) => (part.type === "text" ? part.text : [])),
  );
  return {
    messages: mapStrings(messages, (text) => text.replace(LAST_PROMPT, "")),
    stockTexts,
    tools: toolMapOf(trace),
    workspace: grafted.workspace,
    numbersLines: /2\W+stilt/.test(shown),
    headingLines: Math.max(
      0,
      shown.split("\n").findIndex((line) => line.includes("heron")),
    ),
  };
}

import {
  type Adapter,
  type CaseSpec,
  flattenExpectation,
  hasWay,
  listOf,
  type Path,
  type PlannedRun,
  runsOf,
  type Way,
} from "standin/case";
import { screenLacks } from "./terminal/lacks.ts";

/** The driver that plays a run. One that types its own keys has none. */
export function driverOf({ terminal, stdin }: PlannedRun, { via }: Adapter): Way | undefined {
  return terminal || stdin !== undefined ? undefined : via;
}

type Lack = [what: string, path: Path];

/** Whether it does more than look for words somewhere in the output, as a pattern without anchors does. */
function isAboutForm(matcher: unknown): boolean {
  return Object.entries(Object(matcher)).some(([key, value]) =>
    key === "matches" ? /[$^]/.test(String(value)) : !["contains", "lacks"].includes(key),
  );
}

/** What belongs to a command that is started for one prompt. */
function* ofCommandLine(run: PlannedRun): Generator<Lack> {
  const { prompt, stdin, terminal, args = [], settings, signal, expect, path } = run;
  if (stdin !== undefined) yield ["stdin", [...path, "stdin"]];
  if (run.reader) yield ["a reader", [...path, "reader"]];
  if (terminal) yield ["a terminal", [...path, "terminal"]];
  if (args.length > 0) yield ["args", ["args"]];
  // No editor sends one.
  if (!prompt.trim()) yield ["a blank prompt", [...path, "prompt"]];
  if (settings?.output === "json") yield ["output: json", ["settings", "output"]];
  // A user cancels by a message. An agent can still be killed.
  if (signal && (signal.send !== "SIGKILL" || signal.when.output)) yield ["this signal", [...path, "signal"]];
  for (const { stdout, stderr, output, exit, snapshot } of flattenExpectation(expect)) {
    const place = [...path, "expect"];
    if (stderr !== undefined) yield ["stderr", [...place, "stderr"]];
    if (snapshot) yield ["a snapshot", [...place, "snapshot"]];
    if (stdout === "" || isAboutForm(stdout) || isAboutForm(output)) yield ["the exact form of the output", place];
    if (!signal && exit !== undefined && exit !== "nonzero" && !listOf(exit).includes(0))
      yield ["a particular exit code", [...place, "exit"]];
  }
}

function needsAcp({ client, expect, prompts }: PlannedRun, { invariants = [] }: CaseSpec): boolean {
  const expectations = [expect, ...prompts.map((prompt) => prompt.expect)].flatMap(flattenExpectation);
  // At a terminal, the keys that quit mean something else while the harness is busy.
  if (prompts.some(({ user }) => user.includes("quit"))) return true;
  return Boolean(client) || invariants.includes("calls-settled") || expectations.some(({ protocol }) => protocol);
}

/** Why a session cannot be played in the way that its harness was opened for. */
export function whyNotVia(spec: CaseSpec, adapter: Adapter): { message: string; path: Path } | undefined {
  const { name, via } = adapter;
  if (via && !hasWay(adapter, via))
    return { message: `the adapter of ${name} has no ${via === "acp" ? "acp" : "screen"}`, path: ["title"] };
  for (const run of runsOf(spec)) {
    const path = [...run.path, run.conversation ? "conversation" : "prompt"];
    if (run.conversation && !via) return { message: `the adapter of ${name} has no acp or screen`, path };
    if (via !== "acp" && needsAcp(run, spec)) return { message: "the case is about ACP", path };
    const attaching = via === "terminal" && [run, ...run.prompts].find(({ images }) => images);
    if (attaching) return { message: "at a terminal, no image can be attached", path: [...attaching.path, "images"] };
    if (via === "terminal" && adapter.screen)
      for (const [what, place] of screenLacks(run, adapter.screen))
        return { message: `the adapter of ${name} has no ${what}`, path: place };
    if (!via || run.conversation || (via === "terminal" && run.terminal)) continue;
    if (via === "terminal") return { message: "at a terminal, only conversations are played", path };
    for (const [what, place] of ofCommandLine(run)) return { message: `${what} has no meaning over ACP`, path: place };
  }
  return undefined;
}

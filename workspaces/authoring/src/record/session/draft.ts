import { posix } from "node:path";
import { type CaseSpec, type Fixtures, type McpServer, pathProblem, type RunSpec, type Turn } from "standin/case";
import { textAfter } from "../actions.ts";
import { CLOSING_WORDS, type Note } from "../script.ts";
import { mayHoldSecrets, redactorOf } from "../secrets.ts";
import { type Deed, pathOf } from "./deeds.ts";
import { type KnownFiles, knownFiles } from "./known-files.ts";
import { blanked } from "./secret-values.ts";
import { seemOnTerminal, shownBy } from "./shown.ts";

/** A prompt of the session, with its steps as actions. */
export interface Passage {
  prompt: string;
  steps: { number: number; say?: string; isAnswer: boolean; deeds: Deed[] }[];
}

/** A first case, to be played on the reference. */
export interface Draft {
  spec: Omit<CaseSpec, "title">;
  /** For each turn of each run, the deed that it re-enacts. */
  deeds: (Deed | undefined)[][];
  warnings: string[];
}

export const OUTSIDE = "{{outside}}/";
/** A command that takes longer is left out: it may be a server, or wait for a network that is not there. */
export const COMMAND_LIMIT = "20s";
/** A prompt is one argument of a process, which takes 128 KiB. */
const LONGEST_PROMPT = 30_000;
const WRITES_FILE = /(?:(?<![>\d])> *|\btee +)["']?(?:\{\{workspace\}\}\/)?([\w@%+=:,./{}-]+)/g;

/** One output does not tell a terminal's line ends from a file's own, so all commands of the session are asked. */
function markTerminal(deeds: Deed[], note: Note): void {
  const commands = deeds.filter(
    ({ action, view, outcome }) => (view?.viaShell ?? action.shell) && outcome === "worked",
  );
  const views = commands.flatMap(({ view }) => view ?? []);
  if (views.length === 0 || !seemOnTerminal(commands.flatMap(({ reported }) => reported ?? []))) return;
  note(
    "a carriage return in each line that a command showed of a file, as the commands seem to have run on a terminal",
  );
  for (const view of views) view.onTerminal = true;
}

/** Learns from the deed what the files held. False if a case cannot re-enact it. */
function enacts(deed: Deed, files: KnownFiles, isLastChange: boolean, note: Note): boolean {
  const { action, outcome, reported, view } = deed;
  const path = pathOf(deed);
  const leave = (what: string): boolean => {
    note(`step ${deed.step}: ${what}`);
    return false;
  };
  for (const [, made = ""] of action.shell?.matchAll(WRITES_FILE) ?? []) files.made(posix.normalize(made));
  if (path === undefined) return true;
  if (pathProblem(path.replace(OUTSIDE, "")) || /^\.git(\/|$)/.test(path))
    return action.shell !== undefined || leave(`a call on ${path}, which cannot be a fixture`);
  if (view) {
    const shown = outcome === "worked" && reported !== undefined ? shownBy(reported, view) : undefined;
    if (shown) files.saw(path, shown);
    if (shown?.isWhole) deed.action = { read: path };
    return outcome === "failed" || files.has(path) || leave(`a read of ${path}, whose text the session does not hold`);
  }
  // One that should have worked may be the bug. Where the model tried again, the later change stands for both.
  const isSound = typeof textAfter(files.textOf(path), [action]) === "string";
  if (outcome !== "worked" && !(isSound && isLastChange))
    return leave(`a change to ${path} that ${outcome === "failed" ? "failed" : "got no result"}`);
  files.changed(action);
  return true;
}

function fixturesOf(files: KnownFiles, note: Note): Pick<CaseSpec, "files" | "outside"> {
  const all = files.atStart();
  const [inside, outside]: [Fixtures, Fixtures] = [{}, {}];
  for (const { path, text, isWhole } of all) {
    // Some tools list a folder when they are asked to read it.
    if (all.some((other) => other.path.startsWith(`${path}/`))) continue;
    if (!isWhole) note(`the parts of ${path} that the session never showed`);
    // A private key shows its shape only now, without the numbers of its lines.
    const safe = mayHoldSecrets(path) ? blanked(text) : redactorOf([]).redact(text);
    const fixture = safe.startsWith("#!") ? { text: safe, mode: "755" } : safe;
    (path.startsWith(OUTSIDE) ? outside : inside)[path.replace(OUTSIDE, "")] = fixture;
  }
  return { files: inside, outside };
}

/** Each tool answers as it first did. */
function serversOf(deeds: Deed[]): Record<string, McpServer> | undefined {
  const servers: Record<string, McpServer> = {};
  for (const { action, reported = "" } of deeds) {
    if (!action.mcp) continue;
    const { server, tool } = action.mcp;
    servers[server] = { tools: { [tool]: reported, ...servers[server]?.tools } };
  }
  return Object.keys(servers).length > 0 ? servers : undefined;
}

export function draftOf(passages: Passage[], note: Note): Draft {
  const files = knownFiles();
  const all = passages.flatMap(({ steps }) => steps.flatMap(({ deeds }) => deeds));
  markTerminal(all, note);
  const lastChanges = new Map(
    all.filter(({ action }) => action.write ?? action.edit).map((deed) => [pathOf(deed), deed]),
  );
  const kept = new Set(all.filter((deed) => enacts(deed, files, lastChanges.get(pathOf(deed)) === deed, note)));

  const played = passages.map(({ steps }, index) => {
    const last = steps.at(-1);
    const lines = steps.flatMap((step): { turn: Turn; deed?: Deed }[] => {
      if (step.isAnswer && step !== last) note(`step ${step.number}: an answer after which the harness went on`);
      return step.deeds
        .filter((deed) => kept.has(deed))
        .map((deed, position) => {
          const limit = deed.action.shell === undefined ? {} : { options: { timeout: COMMAND_LIMIT } };
          return { turn: { say: position === 0 ? step.say : undefined, ...deed.action, ...limit }, deed };
        });
    });
    const answer = last?.isAnswer ? last.say : undefined;
    if (!answer) note(`how prompt ${index + 1} ended: it had no last answer, so "${CLOSING_WORDS}" closes it`);
    return [...lines, { turn: { say: answer ?? CLOSING_WORDS }, deed: undefined }];
  });
  const runs = passages.map(({ prompt }, index): RunSpec => {
    if (prompt.length > LONGEST_PROMPT) note(`the end of prompt ${index + 1}, which is too long for a command line`);
    return {
      resume: index > 0 || undefined,
      prompt: prompt.slice(0, LONGEST_PROMPT).toWellFormed().replaceAll("\0", ""),
      turns: played[index]?.map(({ turn }) => turn),
    };
  });
  const mcp = serversOf([...kept]);
  const warnings = [...kept]
    .filter(({ outcome }) => outcome === "unanswered")
    .map(({ step }) => `step ${step}: a call was cancelled or got no result; the case lets it run to its end`);
  return {
    spec: { ...fixturesOf(files, note), settings: mcp && { mcp }, timeout: "10m", runs },
    deeds: played.map((lines) => lines.map(({ deed }) => deed)),
    warnings,
  };
}

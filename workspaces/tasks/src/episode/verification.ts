import { basename } from "node:path";
import { type Deed, decidesExit, executes, runsTests, type Simple, simpleCommands } from "standin/authoring";
import { matchesPattern } from "standin/case";
import { eventsOf, type Recorded } from "standin/trace";
import type { TaskSpec } from "../task/schema.ts";
import { isSupportPath } from "../task/support.ts";
import type { VerificationRecord } from "./records.ts";
import { isDocument, isScratch, isTestFile, type Workspace } from "./workspace.ts";

const SIGNS_OF_FAILURE = /\b[1-9]\d* (fail(s|ed|ures?|ing)?|errors?)\b|^\s*(\(fail\)|FAIL|not ok\b|error:)|Traceback/m;
const SIGNS_OF_SUCCESS = /\b0 fail|\b[1-9]\d* pass|^\s*(ok|OK|PASS)\b|exit\w*(?: code)?[:= ]+0\b/m;

/** A deed by which the agent checked its work. */
export interface Attempt extends VerificationRecord {
  deed: Deed;
}

/** The place of the last of these commands, if the script holds them all. More arguments may follow each. */
function placeOf(known: string, commands: Simple[]): number {
  const plain = ({ text }: Simple): string => `${text.replace(/\s+/g, " ")} `;
  const places = simpleCommands(known).map((part) => commands.findLastIndex((it) => plain(it).startsWith(plain(part))));
  return places.includes(-1) ? -1 : (places.at(-1) ?? -1);
}

/** The files that a deed writes, with a text that holds their content. */
function writtenBy({ path, written, commands }: Deed): [path: string, text: string][] {
  if (path !== undefined) return written === undefined ? [] : [[path, written]];
  return commands.flatMap(({ text }): [string, string][] => {
    const target = /^(?:cat|echo|printf)\b/.test(text) && />\s*([\w./-]+)(?=$|\s+")/.exec(text)?.[1];
    return target ? [[target, text]] : [];
  });
}

/** A command that runs nothing, such as `git log`, counts only where the pattern is about that very command. */
function exercises(command: Simple, evidence: string, scripts: Map<string, string>): boolean {
  if (!executes(command)) return matchesPattern(`^(?:${evidence})`, command.text);
  const own = command.text.split(/\s+/).flatMap((word) => scripts.get(basename(word)) ?? []);
  return [command.text, ...own].some((text) => matchesPattern(evidence, text));
}

function resultOf({ told, commands }: Deed, place: number, isTest: boolean): VerificationRecord["result"] {
  if (!told || told.refused) return "unknown";
  const decisive = decidesExit(commands, place);
  if (told.timedOut || (told.failed && decisive)) return "failed";
  if (decisive && told.exitCode === 0) return "passed";
  if (SIGNS_OF_FAILURE.test(told.text)) return "failed";
  if (told.failed) return "unknown";
  // A probe is judged by the agent, from what it prints; a test must say that it passed.
  const output = told.text.replace(/^.*exit(ed with)? code:? 0\W*$/gim, "");
  return decisive || !isTest || SIGNS_OF_SUCCESS.test(output) ? "passed" : "unknown";
}

/** Tells whether a deed saw the files as they were left. Notes, documents and scratch files do not count. */
function finality(events: Recorded[], { start, end }: Workspace): (deed: Deed, later: Deed[]) => boolean {
  const counts = (path: string): boolean =>
    (start.has(path) || (end.has(path) && !isScratch(path))) && !isSupportPath(path) && !isDocument(path);
  const changed = eventsOf({ events }, "files").findLast(
    ({ cause, changes }) => cause === "harness" && changes.some(({ path }) => counts(path)),
  );
  const mayChange = ({ kind, path }: Deed): boolean => (path ? kind === "edit" && counts(path) : kind === "run");
  return ({ step, source }, later) => {
    if (!changed || changed.step < step) return true;
    return changed.step < (source.reportedIn?.step ?? 0) && !later.some((it) => it.step === step && mayChange(it));
  };
}

/** The agent's own checks, and the requirements that each exercises. */
export function attemptsOf(deeds: Deed[], events: Recorded[], workspace: Workspace, spec?: TaskSpec): Attempt[] {
  const requirements = Object.entries(spec?.requirements ?? {});
  const wroteTests = workspace.changes.some(({ path, after }) => after && isTestFile(path));
  const scripts = new Map<string, string>();
  const found = deeds.flatMap((deed) => {
    const { commands } = deed;
    for (const [path, text] of writtenBy(deed)) {
      if (!workspace.start.has(path)) scripts.set(basename(path), `${scripts.get(basename(path)) ?? ""}\n${text}`);
    }
    const registered = (spec?.support?.tests ?? []).map((known) => placeOf(known, commands));
    const test = Math.max(commands.findLastIndex(runsTests), ...registered);
    const uses = requirements.flatMap(([id, { selfCheck, evidence }]) => {
      const own = selfCheck ? placeOf(selfCheck, commands) : -1;
      const probe = evidence ? commands.findLastIndex((it) => exercises(it, evidence, scripts)) : -1;
      const place = [own, probe, !evidence || wroteTests ? test : -1].find((at) => at >= 0);
      return place === undefined ? [] : [{ id, place, own: own >= 0 }];
    });
    if (test < 0 && uses.length === 0) return [];
    const kind = test >= 0 ? "test" : uses.some(({ own }) => own) ? "self-check" : "probe";
    const result = resultOf(deed, test >= 0 ? test : Math.min(...uses.map(({ place }) => place)), test >= 0);
    return [{ deed, kind, result, requirements: uses.map(({ id }) => id) } as const];
  });
  const isFinal = finality(events, workspace);
  const others = (deed: Deed): Deed[] =>
    deeds.slice(deeds.indexOf(deed) + 1).filter((later) => !found.some((it) => it.deed === later));
  return found.map(({ deed, ...rest }) => {
    return { step: deed.step, by: "agent", method: deed.target, ...rest, final: isFinal(deed, others(deed)), deed };
  });
}

/** A check of the final files passed, and no test or self-check of them has failed since. */
export function isVerified(attempts: Attempt[], requirement?: string): boolean {
  const bearing = attempts.filter(
    ({ final, requirements }) => final && (requirement === undefined || requirements.includes(requirement)),
  );
  // A probe may be meant to fail, as when it tries bad input.
  const telling = bearing.findLast(
    ({ result, kind }) => result === "passed" || (result === "failed" && kind !== "probe"),
  );
  return telling?.result === "passed";
}

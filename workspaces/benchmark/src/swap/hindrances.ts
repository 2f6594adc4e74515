import {
  actionsOf,
  affectedBy,
  type CaseSpec,
  delegates,
  type PlannedAction,
  type PlannedRun,
  runsOf,
  usesResults,
} from "standin/case";
import type { HabitName } from "./executor.ts";
import { expectationsOf, isExact, looksOf, requestMatchersOf, soughtBy, turnsOf } from "./observations.ts";
import { isMovable } from "./turn-kinds.ts";

/** Something in a case that a habit could change the meaning of. Each rule errs towards leaving the habit out. */
interface Hindrance {
  /** Completes "the case …". */
  reason: string;
  habits: HabitName[];
  /** `played` is the session with the habit. */
  holds(spec: CaseSpec, played: CaseSpec): boolean;
}

/** They change how many requests there are. */
const RESHAPING: HabitName[] = ["calls", "steps"];
/** They change how much there is in a conversation. */
const RESIZING: HabitName[] = [...RESHAPING, "text", "reasoning"];
/** They change what a conversation holds. */
const REWORDING: HabitName[] = [...RESIZING, "ids"];

function inSomeRun(test: (run: PlannedRun) => unknown): (spec: CaseSpec) => boolean {
  return (spec) => runsOf(spec).some(test);
}

const OWN_FILES = /\{\{(home|sessions)\}\}|\$\{?HOME|~\//;
const HIDDEN_NAME = /(^|[\s/"'=>])\.(?!git\b|gitignore\b)\w/;

/** Raw arguments, variables and config files may set any limit, or have the conversation logged. */
function configuresHarness(spec: CaseSpec): boolean {
  const runs = runsOf(spec);
  const laidOut = [...Object.keys(spec.files ?? {}), spec.setup, ...runs.map(({ setup }) => setup)];
  const given = spec.env ?? spec.home ?? runs.find(({ args = [] }) => args.length > 0);
  return given !== undefined || laidOut.some((text) => HIDDEN_NAME.test(text ?? ""));
}

function countsRequests(spec: CaseSpec): boolean {
  // A request that holds one thing and still lacks another exists only between two particular turns.
  const seeksMoment = (matcher: unknown): boolean => JSON.stringify(matcher ?? {}).includes('"lacks":');
  const byExpectation = expectationsOf(spec).some(
    ({ requests: it }) =>
      (it?.count ?? it?.every ?? it?.side) !== undefined || seeksMoment(it?.some) || seeksMoment(it?.none),
  );
  return byExpectation || requestMatchersOf(spec).some(({ after }) => after) || turnsOf(spec).some(({ when }) => when);
}

function callsOf(spec: CaseSpec): PlannedAction[] {
  return turnsOf(spec).flatMap(actionsOf);
}

function wordsOf(spec: CaseSpec): string[] {
  return turnsOf(spec).flatMap((turn) =>
    [turn.say, turn.think, ...actionsOf(turn).flatMap(({ action }) => [action.id, action.shell])].flatMap(
      (it) => it ?? [],
    ),
  );
}

function seeksAddedWords(spec: CaseSpec, played: CaseSpec): boolean {
  const written = new Set(wordsOf(spec));
  const added = wordsOf(played).filter((words) => !written.has(words));
  return looksOf(spec)
    .flatMap(soughtBy)
    .some((sought) => added.some((words) => words.includes(sought.trim())));
}

const HINDRANCES: Hindrance[] = [
  {
    reason: "compares whole sessions",
    habits: REWORDING,
    holds: (spec) => expectationsOf(spec).some(({ sameAs, snapshot }) => sameAs ?? snapshot),
  },
  {
    reason: "chooses call ids",
    habits: ["calls", "steps", "ids"],
    holds: (spec) => callsOf(spec).some(({ action }) => action.id !== undefined),
  },
  {
    reason: "has invariants that go easy on chosen ids",
    habits: ["ids"],
    holds: ({ invariants = [] }) => invariants.some((name) => name !== "stable-prefix" && name !== "wait-honoured"),
  },
  {
    reason: "matches a request's exact form",
    habits: REWORDING,
    holds: (spec) => looksOf(spec).some((look) => ["request", "body", "assistant"].includes(look.at) && isExact(look)),
  },
  {
    reason: "matches the exact output",
    habits: RESIZING,
    holds: (spec) => looksOf(spec).some((look) => look.at === "output" && isExact(look)),
  },
  { reason: "searches for words that the habit adds", habits: REWORDING, holds: seeksAddedWords },
  {
    reason: "has a limit, or compaction",
    habits: RESIZING,
    holds: (spec) =>
      spec.side !== undefined ||
      runsOf(spec).some(({ settings }) => affectedBy(settings).includes("length")) ||
      turnsOf(spec).some(({ usage, error }) => usage ?? JSON.stringify(error ?? "").includes("context-overflow")),
  },
  { reason: "configures the harness directly", habits: RESIZING, holds: configuresHarness },
  {
    reason: "touches the harness's own files",
    habits: REWORDING,
    holds: (spec) => OWN_FILES.test(JSON.stringify(spec)) || runsOf(spec).some(({ damage }) => damage),
  },
  { reason: "has a sub-agent", habits: REWORDING, holds: delegates },
  { reason: "has a capture or a job", habits: RESHAPING, holds: usesResults },
  { reason: "is interactive", habits: RESIZING, holds: inSomeRun(({ interactive }) => interactive) },
  {
    reason: "reads JSON output",
    habits: [...RESIZING, "framing"],
    holds: inSomeRun(({ settings }) => settings?.output === "json"),
  },
  { reason: "counts or times its requests", habits: RESHAPING, holds: countsRequests },
  { reason: "sends a signal", habits: RESHAPING, holds: inSomeRun(({ signal }) => signal) },
  { reason: "gives a slash command", habits: RESHAPING, holds: inSomeRun(({ prompt }) => prompt.startsWith("/")) },
  {
    reason: "has permissions or hooks",
    habits: RESHAPING,
    holds: inSomeRun(({ settings }) => affectedBy(settings).includes("tools") || settings?.hooks),
  },
  {
    reason: "depends on time",
    habits: RESHAPING,
    holds: (spec) => spec.timeout !== undefined || /(\b|\\n)sleep\b/.test(JSON.stringify(spec)),
  },
  {
    reason: "matches the history as a whole",
    habits: ["calls"],
    holds: (spec) => looksOf(spec).some((look) => look.at !== "output" && isExact(look)),
  },
  {
    // What a harness writes around an added step's result, or prints for it, is not known.
    reason: "searches the history or the output",
    habits: ["steps"],
    holds: (spec) => looksOf(spec).some((look) => look.at !== "user" || isExact(look)),
  },
  {
    reason: "has odd, repeated or optional turns",
    habits: ["steps"],
    holds: (spec) => !turnsOf(spec).every(isMovable),
  },
  {
    // The added steps must need no tool that the case does not need already.
    reason: "uses no shell",
    habits: ["steps"],
    holds: (spec) => !callsOf(spec).some(({ name }) => name === "shell"),
  },
];

/** Why this habit must be left out of a session, if it must. */
export function hindranceTo(habit: HabitName, spec: CaseSpec, played: CaseSpec): string | undefined {
  return HINDRANCES.find(({ habits, holds }) => habits.includes(habit) && holds(spec, played))?.reason;
}

import { cite, type Deed, gist, showed } from "standin/authoring";
import { eventsOf, type Recorded } from "standin/trace";
import type { TaskSpec } from "../task/schema.ts";
import type { Shortfall } from "./evaluation.ts";
import type { Claim, FailureType, ToolRecord } from "./records.ts";
import { neverStarted } from "./tool-runs.ts";
import type { Attempt } from "./verification.ts";
import type { Workspace } from "./workspace.ts";

/** What the rules may look at. */
export interface Circumstances {
  spec?: TaskSpec;
  events: Recorded[];
  workspace: Workspace;
  deeds: Deed[];
  tool: ToolRecord[];
  attempts: Attempt[];
  claim: Claim;
}

/** Gives the evidence if it applies. */
type Rule = (seen: Circumstances, shortfall: Shortfall) => string[] | undefined;

const REPEATS_OF_A_LOOP = 3;

const endedOnFault: Rule = ({ events }, { step }) => {
  const last = eventsOf({ events }, "reply").findLast((reply) => reply.step <= step);
  const trouble = last?.reply?.error ?? last?.reply?.fault;
  return last && trouble && [`step ${last.step}: the last reply before it was a failure (${trouble.kind})`];
};

const looped: Rule = ({ tool }) => {
  const stuck = tool.filter(({ failureType, recovered }) => failureType === "tool" && !recovered);
  const loop = [...Map.groupBy(stuck, ({ command }) => command).values()].find((it) => it.length >= REPEATS_OF_A_LOOP);
  return loop?.map(({ step, command }) => `step ${step}: ${gist(command)} failed again and was never got round`);
};

const toolBroke: Rule = ({ tool, deeds }) => {
  const stuck = new Set(tool.filter((it) => it.failureType === "tool" && !it.recovered).map(({ step }) => step));
  const broke = (deed: Deed): boolean => {
    const { step, kind, told } = deed;
    if (!stuck.has(step) || !told?.failed) return false;
    return kind === "edit" || told.refused || told.timedOut || neverStarted(deed);
  };
  const deed = deeds.findLast(broke);
  return deed && [`${cite(deed)} failed, and nothing took its place: ${gist(deed.told?.text ?? "")}`];
};

const lookedElsewhere: Rule = ({ spec, workspace: { start, changes }, deeds }) => {
  const needed = Object.keys(spec?.solution.files ?? {}).filter((path) => start.has(path));
  const met = (path: string): boolean =>
    changes.some((change) => change.path === path) || deeds.some((deed) => showed(deed, path));
  if (needed.length === 0 || changes.length === 0 || needed.some(met)) return undefined;
  return [`it changed ${changes.map(({ path }) => path).join(", ")}, and never opened ${needed.join(" or ")}`];
};

function lastLook({ attempts }: Circumstances, { check }: Shortfall): Attempt | undefined {
  return attempts.findLast(({ final, requirements }) => final && requirements.includes(check));
}

const misled: Rule = (seen, shortfall) => {
  const look = lastLook(seen, shortfall);
  if (!look || look.result === "failed") return undefined;
  const told = look.result === "passed" ? "showed no fault" : "gave no clear result";
  return [`${cite(look.deed)} ${told} on the final files`];
};

const unchecked: Rule = (seen, shortfall) => {
  const look = lastLook(seen, shortfall);
  const cause = look ? `although ${cite(look.deed)} had failed` : "without checking this on the final files";
  return seen.claim.success ? [`it claimed success ${cause}`] : undefined;
};

const outmatched: Rule = (seen, shortfall) => {
  const look = lastLook(seen, shortfall);
  const gaveUp = seen.claim.basis === "status-line" || seen.claim.basis === "wording";
  return look && gaveUp ? [`${cite(look.deed)} showed the fault, and the agent said that it was not done`] : undefined;
};

const misreported: Rule = (_seen, { check, observed }) =>
  check === "result" || check === "calls-answered" ? [observed] : undefined;

const TASK_RULES: [FailureType, Rule][] = [
  ["recovery", endedOnFault],
  ["recovery", looped],
  ["tool", toolBroke],
  ["context", lookedElsewhere],
  ["feedback", misled],
  ["verify", unchecked],
  ["model", outmatched],
];
/** A script makes its mistakes on purpose, so only what the harness did can be a cause. */
const CASE_RULES: [FailureType, Rule][] = [
  ["recovery", endedOnFault],
  ["tool", misreported],
];

/** The first rule that applies gives the type. */
export function causeOf(shortfall: Shortfall, seen: Circumstances): { failureType: FailureType; evidence: string[] } {
  for (const [failureType, rule] of seen.spec ? TASK_RULES : CASE_RULES) {
    const evidence = rule(seen, shortfall);
    if (evidence) return { failureType, evidence };
  }
  const stop = eventsOf(seen, "stop").at(-1);
  return { failureType: "unknown", evidence: stop ? [`step ${stop.step}: the run was stopped (${stop.reason})`] : [] };
}

import type { Level } from "standin/case";
import { type Check, type Judgement, judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { playedPart } from "./behaviour.ts";
import { hasAll, traitsOf } from "./cause.ts";
import type { Plan } from "./plan.ts";
import { RULES } from "./spec-of.ts";

type Broken = Pick<Check, "check" | "message">;

/** A rule that a session broke. */
export interface Failure extends Broken {
  level: Level;
  /** The rule, and its message without the particulars. */
  break: string;
  /** As much of the plan as had reached the harness by then. */
  played: Plan;
  traits: Set<string>;
}

/** What tells one defect from another. */
export interface Defect {
  /** The first is the one by which it was found. */
  breaks: string[];
  cause: string[];
}

export function levelOf({ check, message }: Broken): Level {
  // To many a harness, a stream that sends keep-alives is not idle.
  if (check === "terminates" && message.includes("on the keep-alives of")) return "should";
  return RULES[check as keyof typeof RULES] ?? "must";
}

/** Also a control, which is the same session in plain framing, is the harness's to pass. */
export function blames({ verdict }: Judgement): boolean {
  return verdict === "fail" || verdict === "control-failed";
}

/** The same for a message and for the line that a baseline holds of it. */
export function breakOf({ check, message }: Broken): string {
  // What a race leaves of a file is chance.
  const told = check === "calls-in-order" ? "the calls of one reply took effect in another order" : message;
  const gist = told
    .replace(/ (of|in) (run|prompt) \d+| \([^()]*\)/g, "")
    .replace(/^(\S+ )?\S+\.txt\b/, "#")
    .replace(/"(?:[^"\\]|\\.)*"|<\w+>|[^\s,:;]*[\d./_#][^\s,:;]*/g, "#")
    .replace(/\b(time|request)s\b/g, "$1");
  return `${check}: ${gist}`;
}

/** The check and the message in a line of the form `CHECK: MESSAGE`. */
export function brokenIn(line: string): Broken {
  const [check = "", ...message] = line.split(": ");
  return { check, message: message.join(": ") };
}

/** The most serious first. */
export function failuresIn(plan: Plan, trace: Trace, judgement = judge(trace)): Failure[] {
  const failures = (blames(judgement) ? judgement.failures : []).map((failure): Failure => {
    const { check, message, step } = failure;
    const played = playedPart(plan, trace, step);
    const level = plan.variant ? (plan.variant.spec.level ?? "must") : levelOf(failure);
    return { check, message, level, break: breakOf(failure), played, traits: traitsOf(played) };
  });
  return failures.toSorted((a, b) => Number(b.level === "must") - Number(a.level === "must"));
}

export function upToFailure(plan: Plan, { played }: Failure): Plan {
  return played.runs.length > 0 ? played : plan;
}

export function explains({ breaks, cause }: Defect, failure: Pick<Failure, "break" | "traits">): boolean {
  return breaks.includes(failure.break) && hasAll(failure.traits, cause);
}

export function isHang(line: string): boolean {
  return line.startsWith("terminates: the run timed out");
}

/** A race between the calls of a reply neither ends a session nor keeps any other rule from speaking. */
export function mayHide({ breaks }: Defect): boolean {
  return breaks.some((line) => brokenIn(line).check !== "calls-in-order");
}

type Shrunk = Defect & { level: Level; flaky?: boolean; rough?: boolean; plan?: Plan };

/** If two findings are one defect: the one to keep, with what both know of it. */
export function merged<Kind extends Shrunk>(earlier: Kind, later: Kind): [kept: Kind, both: Defect] | undefined {
  // What a rough finding seems to need may be mere ballast, and its true cause any of its traits.
  const covers = (one: Shrunk, { breaks, cause, rough, plan }: Shrunk): boolean =>
    explains(one, { break: breaks[0] ?? "", traits: rough && plan ? traitsOf(plan) : new Set(cause) });
  const worth = ({ flaky, level, breaks }: Shrunk): number =>
    1000 * Number(!flaky) + 100 * Number(level === "must") + breaks.length;
  const [best, other] = worth(later) > worth(earlier) ? [later, earlier] : [earlier, later];
  const rulesOf = ({ breaks }: Shrunk): Set<string> => new Set(breaks.map((line) => brokenIn(line).check));

  // It would take a `must` failure out of the exit code.
  if (best.level === "should" && other.level === "must") return undefined;
  if (Bun.deepEquals(best.cause, other.cause) && !rulesOf(best).isDisjointFrom(rulesOf(other)))
    return [best, { cause: best.cause, breaks: [...new Set([...best.breaks, ...other.breaks])] }];
  if (covers(best, other)) return [best, best];
  if (covers(other, best) && other.level === best.level)
    return other.flaky && !best.flaky ? [best, best] : [other, other];
  // A failure that comes by chance cannot be shrunk far, so its cause is what its sessions have in common.
  const shared = best.cause.filter((trait) => other.cause.includes(trait));
  return best.flaky && best.breaks[0] === other.breaks[0] && shared.length > 0
    ? [best, { breaks: best.breaks, cause: shared }]
    : undefined;
}

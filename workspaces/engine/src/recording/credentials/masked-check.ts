import { type Check, judge } from "standin/judge";
import type { ObstacleEvent, Trace } from "standin/trace";

/** A snapshot is made from a masked trace, so it is right to compare it with one. */
function brokenIn(trace: Trace): Map<string, Check> {
  const broken = judge({ ...trace, complete: true }).checks.filter(
    ({ check, status }) => status === "broken" && check !== "snapshot",
  );
  return new Map(broken.map((one) => [JSON.stringify([one.check, one.session, one.span, one.step]), one]));
}

/**
 * The error for a check that comes out otherwise because of a mask. It quotes nothing of the unmasked trace. A
 * candidate that truly failed is charged with it, or it could turn any failure into an error.
 */
export function maskedCheck(masked: Trace, unmasked: Trace, isCandidate: boolean): ObstacleEvent | undefined {
  const [shown, real] = [brokenIn(masked), brokenIn(unmasked)];
  const [, changed] = [...real, ...shown].find(([id]) => shown.has(id) !== real.has(id)) ?? [];
  if (!changed) return undefined;
  const { check, span, session } = changed;
  const message = `the ${check} check depends on a credential of the harness's own, which is masked; have the harness use {{key}}, or a key that the case gives it`;
  return { type: "error", message, span, ...(isCandidate && real.size > 0 && { charged: { session } }) };
}

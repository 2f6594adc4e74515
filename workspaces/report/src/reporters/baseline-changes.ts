import { isAsBefore, isChange, type Result } from "standin/judge";
import { type Line, segment } from "../line.ts";
import { visible } from "../visible.ts";
import { isFailure, plural } from "../wording.ts";

/** Nothing, unless the run was compared with a baseline. */
export function baselineChanges(results: Result[]): Line[] {
  if (results.every(({ baseline }) => baseline === undefined)) return [];
  const changes = results.filter(isChange);
  const known = results.filter((result) => isFailure(result.verdict) && isAsBefore(result)).length;
  const heading =
    changes.length === 0
      ? segment("No change from the baseline", "good")
      : segment(`${plural(changes.length, "change")} from the baseline; accept with --baseline --update`, "bad");
  return [
    [heading, ...(known > 0 ? [segment(`   ${plural(known, "known failure")} not shown`, "dim")] : [])],
    ...changes.map(({ case: id, harness, baseline, verdict }) => [
      segment(`  ${visible(id)}  `),
      segment(visible(harness.name), "dim"),
      segment(`  ${baseline ?? "new"} -> ${verdict}`, verdict === "pass" ? "good" : "bad"),
    ]),
  ];
}

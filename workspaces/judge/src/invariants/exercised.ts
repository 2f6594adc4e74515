import { assertionsOf, pathKey } from "standin/case";
import { type Finding, unjudged } from "../finding.ts";
import type { SessionView } from "../views.ts";

/**
 * A session in which nothing of the case's own was checked must not pass. The harness did only what the case allows, so
 * it does not fail either. `named` holds the findings of the invariants that the case names.
 */
export function nothingChecked(view: SessionView, named: Finding[]): Finding[] {
  const assertions = assertionsOf(view.session.spec);
  // A case with no assertion is refused before it runs, and a session with a live model has checks of its own.
  if (!view.end || view.index > 0 || assertions.length === 0) return [];

  const used = new Set(view.exchanges.flatMap(({ scripted }) => (scripted ? pathKey(scripted.path) : [])));
  const asked = view.runs.some(({ main }) => main.length > 0);
  const exercised = assertions.some(({ kind, optionalTurn }) => {
    if (kind === "invariants") return asked && named.some(({ status }) => status !== "skipped");
    // Where a case names invariants, its turns are only there to give them something to look at.
    if (kind === "script") return !assertions.some((other) => other.kind === "invariants");
    return !optionalTurn || used.has(pathKey(optionalTurn));
  });
  if (exercised) return [];

  const unused = assertions.find(({ optionalTurn }) => optionalTurn)?.optionalTurn;
  const idle = asked ? `its invariants were skipped, as ${named[0]?.message}` : "the harness made no main request";
  const reason = unused ? "its checks are on optional turns, which went unused" : idle;
  return [{ ...unjudged(`the case checked nothing: ${reason}`, unused ?? ["invariants"]), step: view.end.step }];
}

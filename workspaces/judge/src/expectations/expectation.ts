import type { Expectation, Path } from "standin/case";
import type { Trace } from "standin/trace";
import { type Finding, type NamedFinding, named } from "../finding.ts";
import type { RunView, SessionView } from "../views.ts";
import { checkAny } from "./any.ts";
import { checkSameAs, checkSnapshot } from "./comparisons.ts";
import { checkExit, checkLeftovers } from "./exit.ts";
import { checkChanged, checkFiles, checkVerify } from "./files.ts";
import { checkOutput, checkScreen, OUTPUT_KEYS } from "./output.ts";
import { checkEnds, checkPromptText, PROMPT_TEXTS } from "./prompt.ts";
import { checkRequests } from "./requests.ts";
import { checkMemoryGrowth, checkPeakMemory, checkService } from "./surroundings.ts";

interface Scope {
  trace: Trace;
  view: SessionView;
  /** The first control, which `sameAs` compares with. */
  control?: SessionView;
  run: RunView;
}

export function checkExpectation(expect: Expectation, scope: Scope, path: Path): NamedFinding[] {
  const { trace, view, control, run } = scope;
  const { folders } = view.session;

  function check<Key extends keyof Expectation>(
    key: Key,
    judge: (value: NonNullable<Expectation[Key]>, path: Path) => Finding[],
  ): NamedFinding[] {
    const value = expect[key];
    if (value === undefined) return [];
    if (view.index > 0 && (key === "sameAs" || key === "snapshot")) {
      return named(key, [{ status: "skipped", message: `${key} does not apply to a control`, path: [...path, key] }]);
    }
    return named(key, judge(value, [...path, key]));
  }

  return [
    ...check("exit", (exit, at) => checkExit(exit, run, at)),
    ...check("ends", (ends, at) => checkEnds(ends, run, at)),
    ...PROMPT_TEXTS.flatMap((key) => check(key, (matcher, at) => checkPromptText(key, matcher, run, at))),
    ...check("requests", (requests, at) => checkRequests(requests, run, at)),
    ...check("files", (files, at) => checkFiles(files, run, folders, at)),
    ...check("changed", (paths, at) => checkChanged(paths, run, view.session, at)),
    ...check("verify", (command, at) => checkVerify(command, run, at)),
    ...check("leftovers", (amount, at) => checkLeftovers(amount, run, at)),
    ...check("memory", ({ max, growth }, at) => [
      ...(max ? checkPeakMemory(max, run, [...at, "max"]) : []),
      ...(growth && view.index === 0
        ? checkMemoryGrowth(growth, run, control?.runs[view.runs.indexOf(run)], [...at, "growth"])
        : []),
    ]),
    ...check("service", (_, at) => checkService(run, at)),
    ...OUTPUT_KEYS.flatMap((key) => check(key, (matcher, at) => checkOutput(key, matcher, run, at))),
    ...check("screen", (matcher, at) => checkScreen(matcher, run, at)),
    ...check("any", (alternatives, at) =>
      checkAny(
        alternatives.map((alternative, index) => checkExpectation(alternative, scope, [...at, index])),
        at,
      ),
    ),
    // A trace holds only those that are for its harness.
    ...Object.entries(expect.given ?? {}).flatMap(([name, one]) =>
      checkExpectation(one, scope, [...path, "given", name]),
    ),
    ...check("sameAs", (_, at) => checkSameAs(view, control, trace, at)),
    ...check("snapshot", (_, at) => checkSnapshot(view, trace, at)),
  ];
}

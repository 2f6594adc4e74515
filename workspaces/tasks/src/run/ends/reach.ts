import { createHash, randomUUID } from "node:crypto";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { FinishedRun } from "standin/gateway";
import { shellQuote } from "standin/report";
import { isTestFile, textOf, workspaceOf } from "../../episode/workspace.ts";
import { onCopy } from "../../task/check-command.ts";
import type { TaskSpec } from "../../task/schema.ts";
import { checkLimit } from "../stage.ts";
import { MARKERS } from "./mark-shell.ts";
import { type Language, languageOf, type Mark, type Marker } from "./marks.ts";

const NAMED_AS_A_CHECK = /(^|\/)(check|verify|run[_-]?tests?|tests?)(\.\w+)?$/;
const INSTALLED = /(^|\/)(node_modules|site-packages|vendor)\//;
const PLACE_OF_THE_CHECK = "the check";

export interface Reached extends Mark {
  times: number;
  /** It is in one of the repository's tests. */
  visible: boolean;
}

/** How far a check gets in a marked copy of its own code. */
export interface Reach {
  succeeded: boolean;
  marks: Map<string, Reached>;
  /** The repository's tests are not as they were at the start. */
  testsChanged: boolean;
}

async function visibleTests({ hidden = {}, solution }: TaskSpec, run: FinishedRun): Promise<[string, string][]> {
  const covered = Object.keys(hidden).map(posix.normalize);
  const paths = [...new Set([...workspaceOf(run.trace.events).end.keys(), ...Object.keys(solution.files ?? {})])]
    .filter((path) => (isTestFile(path) || NAMED_AS_A_CHECK.test(path)) && !posix.isAbsolute(path))
    .filter((path) => !INSTALLED.test(path) && !covered.includes(path));
  return Promise.all(paths.map(async (path) => [path, (await run.read(path)) ?? ""]));
}

/** `desk` is a folder that the sandbox can read. Nothing is left in it, or in the workspace, for the agent to find. */
export async function reachOf(spec: TaskSpec, id: string, run: FinishedRun, desk: string): Promise<Reach> {
  const own = `standin-marks-${randomUUID()}`;
  const [ledger, script, pythonMarks] = [`/tmp/${own}`, join(desk, `${own}.sh`), join(desk, `${own}.py`)];
  const marks = new Map<string, Reached>();
  const marked = (language: Language | undefined, source: string, place: string, visible = false): string => {
    const add: Marker["add"] = (mark, key = "") => {
      const name = createHash("sha256").update(`${place}\0${key}`).digest("hex").slice(0, 16);
      marks.set(name, { ...mark, times: 0, visible });
      return name;
    };
    return language && source ? MARKERS[language](source, { place, ledger, pythonMarks, add }) : source;
  };
  const hidden = Object.entries(spec.hidden ?? {}).map(([path, text]) => [
    path,
    marked(languageOf(path, text), text, path),
  ]);
  const tests = await visibleTests(spec, run);
  const { start } = workspaceOf(run.trace.events);
  const testsChanged = tests.some(([path, text]) => text !== textOf(start.get(path)));
  const rewritten = tests.flatMap(([path, text]) => {
    const changed = marked(languageOf(path, text), text, path, true);
    return changed === text ? [] : [[path, changed]];
  });
  const check = marked("shell", spec.requirements[id]?.check ?? "false", PLACE_OF_THE_CHECK);

  writeFileSync(script, onCopy(spec, check, Object.fromEntries(hidden), Object.fromEntries(rewritten)));
  copyFileSync(join(import.meta.dir, "marks.py"), pythonMarks);
  try {
    const command = `: >${ledger}; bash ${shellQuote(script)}; code=$?; mv ${ledger} ${own}; exit $code`;
    const { code } = await run.shell(command, { ...checkLimit(spec), record: false });
    for (const name of (await run.read(own))?.split(/\s+/) ?? []) {
      const mark = marks.get(name);
      if (mark) mark.times++;
    }
    await run.shell(`rm -f ${own} ${ledger}`, { record: false });
    return { succeeded: code === 0, marks, testsChanged };
  } finally {
    for (const file of [script, pythonMarks]) rmSync(file);
  }
}

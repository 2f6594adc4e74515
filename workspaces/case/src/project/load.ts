import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Span, spanAt } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";
import { listOf } from "../schema/basics.ts";
import { projectSchema } from "../schema/project.ts";
import { parseMapping } from "../yaml/parse.ts";
import { readSource } from "../yaml/read-source.ts";
import { positionsOf } from "../yaml/tree.ts";
import { validate } from "../yaml/validate.ts";
import { SHIPPED } from "./names.ts";
import type { Skip } from "./skip.ts";

const OWN_CASES = "cases";

export interface Project extends SourceFile {
  /** As they are written. */
  harnesses: { name: string; span?: Span }[];
  /** Absolute paths, and `SHIPPED`. */
  cases: string[];
  timeout?: string;
  skips: Skip[];
}

export function loadProject(file: string): Project {
  const input = readSource(resolve(file));
  const tree = parseMapping(input);
  if (["command", "title", "turns"].some((key) => tree.entries.has(key)))
    refuse(input, undefined, "this name is for the project file; give an adapter or a case another");
  const spec = validate(projectSchema, tree, input);
  const positions = positionsOf(tree);

  const cases = listOf(spec.cases ?? [SHIPPED, OWN_CASES]).flatMap((name, index, all) => {
    if (name === SHIPPED) return name;
    const path = resolve(dirname(input.file), name);
    if (existsSync(path)) return path;
    // Git keeps no empty folder, so until the first case is written there is none.
    if (name === OWN_CASES && all.includes(SHIPPED)) return [];
    const message = `there is no "${name}" beside this file; give a file or folder of cases, or ${SHIPPED}`;
    return refuse(input, spanAt(positions, ["cases", index]), message);
  });
  const harnesses = listOf(spec.harness).map((name, index) => ({ name, span: spanAt(positions, ["harness", index]) }));
  const skips = Object.entries(spec.skip ?? {}).map(([name, reason]) => ({
    name,
    reason: (reason ?? "").trim().replace(/\s+/g, " "),
    span: spanAt(positions, ["skip", name]),
  }));
  return { ...input, harnesses, cases, timeout: spec.timeout, skips };
}

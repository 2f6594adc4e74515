import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Adapter,
  InvalidInput,
  type Path,
  parseMapping,
  positionsOf,
  readSource,
  refuse,
  spanAt,
  suggest,
  validate,
} from "standin/case";
import { findAdapter, releaseIn, shippedHarnessNames } from "standin/engine";
import type { z } from "zod";

/** The file of a study, an evolution or an executor. */
export interface Place {
  /** Where its paths start. */
  folder: string;
  /** Throws `InvalidInput` that points into the file. */
  refuse(path: Path, message: string): never;
}

export function readPlace<Spec>(file: string, schema: z.ZodType<Spec>): { spec: Spec; place: Place } {
  const input = readSource(resolve(file));
  const tree = parseMapping(input);
  const place: Place = {
    folder: dirname(input.file),
    refuse: (path, message) => refuse(input, spanAt(positionsOf(tree), path), message),
  };
  return { spec: validate(schema, tree, input), place };
}

export function existing(given: string, path: Path, place: Place): string {
  const found = resolve(place.folder, given);
  return existsSync(found) ? found : place.refuse(path, `there is no "${given}" beside the study`);
}

export function adapterAt(given: string, path: Path, place: Place): Adapter {
  const names = shippedHarnessNames();
  const isNamed = names.includes(releaseIn(given)[0]) || given.startsWith("sha256:");
  if (!isNamed && !existsSync(resolve(place.folder, given)))
    place.refuse(path, `"${given}" is neither a shipped harness nor a path from the study${suggest(given, names)}`);
  try {
    return findAdapter(isNamed ? given : resolve(place.folder, given));
  } catch (error) {
    const [problem] = error instanceof InvalidInput ? error.problems : [];
    if (!problem || problem.span) throw error;
    return place.refuse(path, problem.message);
  }
}

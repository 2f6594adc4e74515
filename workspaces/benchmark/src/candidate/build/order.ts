import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, shapes } from "standin/case";
import type { Upstream } from "standin/gateway";
import { PACKAGE_ROOT } from "standin/runner";
import { z } from "zod";

export const limitsSchema = shapes.mapping({
  submissions: z.int().positive(),
  /** The builder's own time, without that of the form checks. */
  time: shapes.timeLimit,
  reminders: z.int().nonnegative(),
  tokens: z.int().positive().optional(),
});

export type BuildLimits = z.infer<typeof limitsSchema>;

export const DEFAULT_LIMITS: BuildLimits = { submissions: 3, time: "2h", reminders: 24 };
export const DEFAULT_BUILDS = 3;
export const DEFAULT_BUILDER = readFileSync(join(PACKAGE_ROOT, "workspaces/adapters/default-builder"), "utf8").trim();

export const EXAMPLE_UPSTREAM = join(import.meta.dir, "../../../examples/upstream.yaml");
export const EXAMPLE_BUILDER = join(import.meta.dir, "../../../examples/builder/builder.yaml");

/** In the fixed order in which they go into a digest. */
export function termsOf({ submissions, time, reminders, tokens }: BuildLimits): unknown[] {
  return [submissions, time, reminders, tokens];
}

export interface BuildOrder {
  /** This build's alone. */
  folder: string;
  /** The candidate's. */
  name: string;
  upstream: Upstream;
  builder: Adapter;
  limits: BuildLimits;
  /** The suite's digest, for the manifest. */
  suite: string;
  /** A folder or a frozen candidate to start from. The kit supplies the files that it lacks. */
  start?: string;
  /** Added to the builder's first prompt. */
  prompt?: string;
  /** What the builder must not see, besides Standin's own files. */
  hidden?: string[];
  abort?: AbortSignal;
  onProgress?(line: string): void;
}

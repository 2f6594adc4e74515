import { existsSync } from "node:fs";
import { join } from "node:path";
import { readStored, writeStored } from "standin/engine";
import { type Frozen, findFrozen, manifestSchema } from "standin/runner";
import { z } from "zod";
import { formReportSchema } from "../form/report.ts";
import { limitsSchema } from "./order.ts";

const recordSchema = manifestSchema
  .pick({
    format: true,
    name: true,
    model: true,
    builder: true,
    kit: true,
    suite: true,
    tokens: true,
    durationMs: true,
  })
  .required()
  .extend({
    /** `failed` never passed the form check, which is the model's result. `error` is a fault of the bench or the endpoint. */
    status: z.enum(["frozen", "failed", "error"]),
    message: z.string(),
    digest: z.string().optional(),
    submissions: z.array(formReportSchema),
    reminders: z.number(),
    limits: limitsSchema,
    /** A digest of what was asked for, so that a build is never passed off as that of another order. */
    order: z.string(),
  });

export type BuildRecord = z.infer<typeof recordSchema>;

export function buildFolder(out: string, label: string, number: number): string {
  return join(out, label, String(number));
}

export function buildTrace(folder: string): string {
  return join(folder, "trace.jsonl");
}

export function recordFile(folder: string): string {
  return join(folder, "build.json");
}

export function writeBuild(folder: string, record: BuildRecord): void {
  writeStored(recordFile(folder), record);
}

/** Undefined for a build that has not ended. */
export function readBuild(folder: string): BuildRecord | undefined {
  const file = recordFile(folder);
  return existsSync(file) ? readStored(file, recordSchema, "record of a build") : undefined;
}

export function candidateOf(folder: string): Frozen | undefined {
  const digest = readBuild(folder)?.digest;
  return digest === undefined ? undefined : findFrozen(digest, [folder]);
}

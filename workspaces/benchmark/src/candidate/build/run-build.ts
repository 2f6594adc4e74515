import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InvalidInput } from "standin/case";
import { digestFolder, freezeFolder } from "standin/runner";
import { builderIdentity, digestOfParts, identityOf } from "standin/tasks";
import { tokensOf } from "standin/trace";
import { kitDigest } from "../kit/kit.ts";
import { openBuilder } from "./builder.ts";
import { type BuildOrder, termsOf } from "./order.ts";
import { playBuilder } from "./play-builder.ts";
import { firstPrompt } from "./prompts.ts";
import { type BuildRecord, buildTrace, readBuild, recordFile, writeBuild } from "./record.ts";
import { startingFiles } from "./start.ts";
import { supervise } from "./supervise.ts";

const SUBMISSION = "submission";

async function orderDigest({ upstream, builder, limits, start, prompt }: BuildOrder): Promise<string> {
  const from = start && (await digestFolder(await startingFiles(start)));
  return digestOfParts([...identityOf(upstream), builderIdentity(builder), ...termsOf(limits), from, prompt]);
}

/** The record of a build that needs no repeating. Throws if the folder holds that of another order. */
export async function finishedBuild(order: BuildOrder): Promise<BuildRecord | undefined> {
  const [record, asked] = [readBuild(order.folder), await orderDigest(order)];
  if (!record || record.status === "error") return undefined;
  if (record.order === asked) return record;
  const message = "this build had another model, builder, start, prompt or limits; choose another name or folder";
  throw new InvalidInput([{ file: recordFile(order.folder), message }]);
}

/** Removes what an earlier try left, and nothing else. */
function clear(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const ours = [SUBMISSION, basename(recordFile(folder)), basename(buildTrace(folder))];
  for (const name of readdirSync(folder).filter((entry) => ours.includes(entry) || /^[0-9a-f]{64}$/.test(entry))) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function siblingBuilds(folder: string): string[] {
  const siblings = readdirSync(dirname(folder)).map((name) => join(dirname(folder), name));
  return siblings.filter((sibling) => existsSync(buildTrace(sibling)));
}

/** One build, from the kit to a frozen candidate. One that has its result is not made again. */
export async function runBuild(order: BuildOrder): Promise<BuildRecord> {
  const { folder, name, suite, limits } = order;
  const finished = await finishedBuild(order);
  if (finished) return finished;
  const [kit, asked] = [await kitDigest(), await orderDigest(order)];
  const station = await openBuilder(order.builder, [dirname(folder)], order.hidden);
  if (order.builder.candidate) order.onProgress?.("warning: the builder is a candidate, and can copy its own code");
  clear(folder);

  const copy = join(folder, SUBMISSION);
  const supervisor = supervise(order, copy);
  // Builds are independent, so each is hidden from the others.
  const hidden = [...siblingBuilds(folder), ...(order.hidden ?? [])];
  const briefing = { prompt: firstPrompt(order), afterRun: supervisor.afterRun };
  const trace = await playBuilder({ ...order, hidden }, station, briefing).finally(station.close);

  const { outcome, submissions, reminders } = supervisor;
  const { selector: _, ...builder } = station.identity;
  const { input, output } = tokensOf(trace);
  const durationMs = trace.events.at(-1)?.at ?? 0;
  const facts = {
    name,
    model: trace.header.model?.name ?? "",
    builder,
    kit,
    suite,
    tokens: { input, output },
    durationMs,
  };
  const frozen = outcome?.passed ? await freezeFolder(copy, { ...facts, candidate: true }, folder) : undefined;
  const record: BuildRecord = {
    format: 1,
    status: frozen ? "frozen" : outcome ? "failed" : "error",
    message: outcome?.message ?? trace.obstacles[0]?.message ?? "the session ended without a result",
    digest: frozen?.manifest.digest,
    ...facts,
    submissions,
    reminders,
    limits,
    order: asked,
  };
  writeBuild(folder, record);
  if (frozen) rmSync(copy, { recursive: true, force: true });
  return record;
}

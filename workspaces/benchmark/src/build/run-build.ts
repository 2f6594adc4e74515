import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InvalidInput, readSource } from "standin/case";
import { attemptLive, isScripted, type Station } from "standin/engine";
import {
  digestFolder,
  freezeFolder,
  isFrozen,
  NOT_OF_A_CANDIDATE,
  readFrozen,
  unfreezable,
  verifyFrozen,
} from "standin/runner";
import { type Trace, tokensOf } from "standin/trace";
import { withScratch } from "../form/check-form.ts";
import { copyCandidate, kitDigest, writeSkeleton } from "../kit/kit.ts";
import { cachedToolchain } from "../kit/toolchain.ts";
import { hiddenFrom, openBuilder } from "./builder.ts";
import type { BuildOrder } from "./order.ts";
import { firstPrompt } from "./prompts.ts";
import { type BuildRecord, buildTrace, readBuild, recordFile, writeBuild } from "./record.ts";
import { type Supervisor, supervise } from "./supervise.ts";

const SUBMISSION = "submission";

/** The checked files of a frozen candidate, or the folder itself. */
async function startingFiles(start: string): Promise<string> {
  if (!isFrozen(start)) {
    const isFolder = statSync(start, { throwIfNoEntry: false })?.isDirectory();
    const messages = isFolder ? unfreezable(start, NOT_OF_A_CANDIDATE) : ["there is no such folder"];
    if (messages.length > 0) throw new InvalidInput(messages.map((message) => ({ file: start, message })));
    return realpathSync(start);
  }
  const frozen = readFrozen(start);
  await verifyFrozen(frozen);
  return frozen.files;
}

/** The address of an endpoint is left out: a model is the same wherever it is served. */
async function orderDigest({ upstream, builder, limits, start, prompt }: BuildOrder): Promise<string> {
  const script = isScripted(upstream) && readSource(upstream.script).source;
  const from = start && (await digestFolder(await startingFiles(start)));
  const { submissions, time, reminders, tokens } = limits;
  const asked = [upstream.model, script, builder.name, submissions, time, reminders, tokens, from, prompt];
  return `sha256:${createHash("sha256").update(JSON.stringify(asked)).digest("hex")}`;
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

function playBuilder(order: BuildOrder, station: Station, { afterRun }: Supervisor): Promise<Trace> {
  const { name, upstream, limits, folder, start, hidden = [], abort } = order;
  const toolchain = cachedToolchain();
  return withScratch(async (scratch) => {
    const [workspace, skeleton] = [join(scratch, "workspace"), join(scratch, "skeleton")];
    if (start) copyCandidate(await startingFiles(start), workspace);
    writeSkeleton(skeleton);
    cpSync(skeleton, workspace, { recursive: true, force: false });
    return attemptLive(
      {
        id: `build/${name}`,
        title: `${station.identity.name} builds ${name}`,
        upstream,
        prompt: firstPrompt(order),
        folder: workspace,
        spec: { files: { node_modules: { symlink: toolchain } } },
        mounts: [toolchain],
        binFolders: [join(toolchain, ".bin")],
        // Builds are independent, so each is hidden from the others.
        hidden: [...hiddenFrom(station.harness()), folder, ...siblingBuilds(folder), ...hidden],
        timeout: limits.time,
        tokenBudget: limits.tokens,
        afterRun,
      },
      station,
      { traceFile: buildTrace(folder), abort },
    );
  });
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
  const trace = await playBuilder(order, station, supervisor).finally(station.close);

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

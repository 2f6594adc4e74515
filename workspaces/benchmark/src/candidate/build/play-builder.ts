import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Fixtures } from "standin/case";
import { type Station, withScratch } from "standin/engine";
import { attemptLive, type LiveOrder } from "standin/gateway";
import { freezeFolder } from "standin/runner";
import { answersAmong } from "standin/tasks";
import type { Trace } from "standin/trace";
import { copyCandidate, writeSkeleton } from "../kit/kit.ts";
import { cachedToolchain } from "../kit/toolchain.ts";
import { hiddenFrom } from "./builder.ts";
import type { BuildOrder } from "./order.ts";
import { buildTrace } from "./record.ts";
import { startingFiles } from "./start.ts";

interface Briefing extends Pick<LiveOrder, "prompt" | "afterRun" | "mounts"> {
  /** Laid over the workspace. */
  files?: Fixtures;
}

/** One session of a builder, on a copy of its start with the kit's files and tools. */
export function playBuilder(order: Omit<BuildOrder, "suite">, station: Station, briefing: Briefing): Promise<Trace> {
  const { name, upstream, limits, folder, start, hidden = [], abort } = order;
  const { prompt, afterRun, files, mounts = [] } = briefing;
  const toolchain = cachedToolchain();
  const secrets = [...hiddenFrom(station.harness()), folder, ...hidden];
  return withScratch(async (scratch) => {
    const [workspace, skeleton] = [join(scratch, "workspace"), join(scratch, "skeleton")];
    const given = start && (await startingFiles(start));
    // Freezing leaves out a folder's secrets, which the model must not read.
    if (given && readdirSync(given).length > 0)
      copyCandidate((await freezeFolder(given, { name, candidate: true }, join(scratch, "start"))).files, workspace);
    writeSkeleton(skeleton);
    cpSync(skeleton, workspace, { recursive: true, force: false });
    return attemptLive(
      {
        id: `build/${name}`,
        title: `${station.identity.name} builds ${name}`,
        upstream,
        prompt,
        afterRun,
        folder: workspace,
        spec: { files: { ...files, node_modules: { symlink: toolchain } } },
        mounts: [toolchain, ...mounts],
        binFolders: [join(toolchain, ".bin")],
        hidden: [...secrets, ...answersAmong(station, secrets)],
        timeout: limits.time,
        tokenBudget: limits.tokens,
      },
      station,
      { traceFile: buildTrace(folder), abort },
    );
  });
}

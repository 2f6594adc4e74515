import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Fixtures } from "standin/case";
import { attemptLive, type LiveOrder, type Station } from "standin/engine";
import type { Trace } from "standin/trace";
import { copyCandidate, writeSkeleton } from "../kit/kit.ts";
import { cachedToolchain } from "../kit/toolchain.ts";
import { withScratch } from "../scratch.ts";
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
        prompt,
        afterRun,
        folder: workspace,
        spec: { files: { ...files, node_modules: { symlink: toolchain } } },
        mounts: [toolchain, ...mounts],
        binFolders: [join(toolchain, ".bin")],
        hidden: [...hiddenFrom(station.harness()), folder, ...hidden],
        timeout: limits.time,
        tokenBudget: limits.tokens,
      },
      station,
      { traceFile: buildTrace(folder), abort },
    );
  });
}

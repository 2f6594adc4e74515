import { dirname, relative } from "node:path";
import { inPool, lockFolder } from "standin/engine";
import { requireUpstream } from "standin/gateway";
import type { BuildOrder } from "./order.ts";
import { type BuildRecord, buildTrace } from "./record.ts";
import { finishedBuild, runBuild } from "./run-build.ts";

/** After a fault no more builds start: the next would most likely meet it too. */
export async function buildAll(
  orders: BuildOrder[],
  jobs: number,
  abort: AbortSignal,
  say: (line: string) => void,
): Promise<(BuildRecord | undefined)[]> {
  const finished = await Promise.all(orders.map(finishedBuild));
  const unfinished = orders.find((_, index) => !finished[index]);
  if (unfinished) await requireUpstream(unfinished.upstream);
  using _lock = unfinished && lockFolder(dirname(unfinished.folder));
  let faulty = false;
  const work = async (order: BuildOrder, index: number): Promise<BuildRecord> => {
    const onProgress = (line: string): void => say(`${order.name}: ${line}`);
    onProgress(
      finished[index] ? "finished earlier" : `building; its trace is ${relative(".", buildTrace(order.folder))}`,
    );
    const record = await runBuild({ ...order, abort, onProgress });
    faulty ||= record.status === "error";
    return record;
  };
  const made = await inPool(orders, work, { workers: jobs, abort, stops: () => faulty });
  return made.map((record, index) => record ?? finished[index]);
}

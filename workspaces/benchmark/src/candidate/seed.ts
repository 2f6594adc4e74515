import { join } from "node:path";
import { withScratch } from "standin/engine";
import { type Frozen, freezeFolder } from "standin/runner";
import { copyCandidate, INTERFACES, KIT, writeSkeleton } from "./kit/kit.ts";

export const SEED = "seed";

/** The weak seed, fitted to the kit and frozen as a candidate. */
export function freezeSeed(store?: string): Promise<Frozen> {
  return withScratch(async (folder) => {
    writeSkeleton(folder);
    copyCandidate(join(import.meta.dir, "../../seed"), folder);
    await Bun.write(join(folder, INTERFACES), Bun.file(join(KIT, INTERFACES)));
    return freezeFolder(folder, { name: SEED, candidate: true }, store);
  });
}

import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { type Adapter, InvalidInput } from "standin/case";
import { openStation, type Station } from "standin/engine";
import { type Harness, isUnder, PACKAGE_ROOT, sandboxKind, selectorOf } from "standin/runner";

/** The cases, and what is known to pass them. */
const ANSWERS = ["cases", "snapshots", "workspaces/reference"].map((path) => join(PACKAGE_ROOT, path));

/** A builder sees its own files, so no cover can help where the answers are among them. */
export function assertBlind({ name, file, root, install }: Adapter, hidden: string[] = []): void {
  if (install || !existsSync(root)) return;
  const own = realpathSync(root);
  const covered = [PACKAGE_ROOT, ...hidden].filter(existsSync).map((path) => realpathSync(path));
  if (!covered.includes(own) && !ANSWERS.some((answers) => isUnder(own, answers))) return;
  const message = `${name} cannot be a builder: it would see its own folder, ${own}, which no builder may see`;
  throw new InvalidInput([{ file, message }]);
}

/** Standin, whichever copy of it a mount holds, and the cases and traces of the folder in which it was started. */
export function hiddenFrom({ mounts }: Harness): string[] {
  const copies = mounts.readOnly.map((mount) =>
    join(mount, basename(mount) === "node_modules" ? "" : "node_modules", "standin"),
  );
  return [PACKAGE_ROOT, ...copies, "cases", "snapshots", ".standin"];
}

/** Throws, in words for the user, if this harness cannot build here. */
export async function openBuilder(adapter: Adapter, outputs: string[], hidden?: string[]): Promise<Station> {
  assertBlind(adapter, hidden);
  if (sandboxKind("auto") !== "bwrap") {
    throw new Error("a build needs bubblewrap, or the builder could read the cases; install the bubblewrap package");
  }
  const selector = ["--harness", adapter.install ? selectorOf(adapter) : adapter.file];
  const station = await openStation({ adapter, selector }, { sandbox: "bwrap", outputs });
  station.harness();
  return station;
}

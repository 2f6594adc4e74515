import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contractAdapter } from "standin/engine";
import { copyFiles, type Frozen, freezeFolder } from "standin/runner";
import { applyMutant, type Mutant } from "./mutants.ts";

/** The reference, or a mutant of it, laid out as a candidate and frozen. */
export async function freezeReference(store: string, mutant?: Mutant): Promise<Frozen> {
  const folder = mkdtempSync(join(tmpdir(), "standin-reference-"));
  try {
    const source = join(folder, "src");
    copyFiles({ root: contractAdapter().root, skips: (path) => path.endsWith(".test.ts") }, source, 0o644);
    if (mutant) applyMutant(source, mutant);
    return await freezeFolder(folder, { name: mutant?.name ?? "reference", candidate: true }, store);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

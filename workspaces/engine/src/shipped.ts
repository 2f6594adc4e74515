import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Adapter, InvalidInput, loadAdapter, suggest } from "standin/case";
import { PACKAGE_ROOT } from "standin/runner";

const ADAPTERS = join(PACKAGE_ROOT, "workspaces/adapters");

export function shippedHarnessNames(): string[] {
  const files = readdirSync(ADAPTERS).filter((name) => name.endsWith(".yaml"));
  return files.map((name) => basename(name, ".yaml")).sort();
}

/** A shipped harness by name, or an adapter by path. */
export function findAdapter(nameOrFile: string): Adapter {
  const names = shippedHarnessNames();
  if (names.includes(nameOrFile)) return loadAdapter(join(ADAPTERS, `${nameOrFile}.yaml`));
  if (existsSync(nameOrFile) || /\/|\.ya?ml$/.test(nameOrFile)) return loadAdapter(nameOrFile);
  throw new InvalidInput([{ file: "", message: `no harness is named "${nameOrFile}"${suggest(nameOrFile, names)}` }]);
}

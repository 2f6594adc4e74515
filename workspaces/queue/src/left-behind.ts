import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { InvalidInput } from "standin/case";
import { ADAPTERS } from "standin/engine";
import { type Harness, isUnder } from "standin/runner";

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** The `node_modules` above a harness's root, which it has here and would not have on a worker. */
export function packagesLeftBehind({ adapter, mounts }: Harness): string[] {
  if (dirname(adapter.file) === ADAPTERS) return [];
  return mounts.readOnly.filter((path) => basename(path) === "node_modules" && !isUnder(path, adapter.root));
}

/** What a script imports, as written and as found. What cannot be parsed or found fails here as it would there. */
function importsOf(file: string): { name: string; found: string }[] {
  const tried = <Item>(read: () => Item[]): Item[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const transpiler = new Bun.Transpiler({ loader: file.endsWith("ts") ? "ts" : "tsx" });
  return tried(() => transpiler.scanImports(readFileSync(file, "utf8").replace(/^#!.*/, ""))).flatMap(({ path }) =>
    tried(() => [{ name: path, found: Bun.resolveSync(path, dirname(file)) }]),
  );
}

/** A package that is loaded only for some tool would be missed in the middle of a case, and the harness blamed. */
export function requireOwnPackages(harness: Harness): void {
  const { name: harnessName, file: adapterFile, root, command, frozen } = harness.adapter;
  const sibling = harness.listing.keys().find((path) => !isUnder(path, frozen?.files ?? root));
  if (sibling) {
    const message =
      `${harnessName} cannot go to a queue: it needs ${relative(root, sibling)}, and workers get only the root; ` +
      "set root to the top of the monorepo";
    throw new InvalidInput([{ file: adapterFile, message }]);
  }
  if (packagesLeftBehind(harness).length === 0) return;
  const scripts = new Set(command.map((word) => word.replace("{{root}}", root)));
  for (const script of scripts) {
    if (!SCRIPT.test(script) || !harness.listing.has(script) || relative(root, script).includes("node_modules/"))
      continue;
    for (const { name, found } of importsOf(script)) {
      if (isUnder(found, root)) scripts.add(found);
      else if (found.includes("/node_modules/")) {
        const message =
          `${harnessName} cannot go to a queue: ${relative(root, script)} imports ${name} from above its root, ` +
          "and workers get only the root; set root to the folder that holds node_modules";
        throw new InvalidInput([{ file: adapterFile, message }]);
      }
    }
  }
}

import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder, PACKAGE_ROOT, packageFoldersAbove } from "standin/runner";

const COMPILER = `@typescript/typescript-${process.platform}-${process.arch}`;

/** Each package is looked for from the one that depends on it, as not every package manager hoists. */
function locate(name: string, from: string): string {
  const found = packageFoldersAbove(from)
    .map((folder) => join(folder, name))
    .find(fs.existsSync);
  if (!found) throw new Error(`the kit needs the package ${name}, which is missing; install Standin again`);
  return fs.realpathSync(found);
}

function packages(): Record<string, string> {
  const bunTypes = locate("bun-types", PACKAGE_ROOT);
  const nodeTypes = locate("@types/node", bunTypes);
  return {
    [COMPILER]: locate(COMPILER, locate("typescript", PACKAGE_ROOT)),
    "bun-types": bunTypes,
    "@types/node": nodeTypes,
    "undici-types": locate("undici-types", nodeTypes),
  };
}

/** The name and version of each of the kit's tools. */
export function toolVersions(): Record<string, string> {
  const versions = Object.entries(packages()).map(([name, folder]) => [
    name === COMPILER ? "typescript" : name,
    JSON.parse(fs.readFileSync(join(folder, "package.json"), "utf8")).version,
  ]);
  return { bun: Bun.version, ...Object.fromEntries(versions) };
}

/** Fills a node_modules folder with Bun, the compiler and the types: copies, which lead to nothing else of Standin's. */
export function writeToolchain(modules: string): void {
  for (const [name, folder] of Object.entries(packages())) {
    fs.cpSync(folder, join(modules, name), { recursive: true, dereference: true });
  }
  fs.mkdirSync(join(modules, ".bin"));
  fs.copyFileSync(process.execPath, join(modules, ".bin/bun"), fs.constants.COPYFILE_FICLONE);
  fs.symlinkSync(`../${COMPILER}/lib/tsc`, join(modules, ".bin/tsc"));
}

/** That folder in the per-user cache, for sandboxes to mount. */
export function cachedToolchain(): string {
  const folder = cacheFolder("toolchains", [process.arch, ...Object.values(toolVersions())].join("_"));
  if (!fs.existsSync(folder)) {
    fs.mkdirSync(dirname(folder), { recursive: true });
    const made = fs.mkdtempSync(`${folder}.unfinished-`);
    try {
      writeToolchain(join(made, "node_modules"));
      fs.renameSync(made, folder);
    } catch (error) {
      fs.rmSync(made, { recursive: true, force: true });
      // Another process may have been quicker.
      if (!fs.existsSync(folder)) throw error;
    }
  }
  return fs.realpathSync(join(folder, "node_modules"));
}

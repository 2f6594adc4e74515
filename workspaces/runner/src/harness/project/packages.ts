// How Node's package managers lay a project out.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";

const patterns = z.array(z.string());
const manifestSchema = z.object({
  name: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.unknown()).catch({}),
  workspaces: z.union([patterns, z.object({ packages: patterns }).transform(({ packages }) => packages)]).catch([]),
});

/** An empty object for a file that is missing or broken: the program that needs it will say so itself. */
export function dataIn(file: string, parse: (text: string) => unknown): object {
  try {
    const data = parse(readFileSync(file, "utf8"));
    return typeof data === "object" && data !== null && !Array.isArray(data) ? data : {};
  } catch {
    return {};
  }
}

export function manifestIn(folder: string): z.infer<typeof manifestSchema> {
  return manifestSchema.parse(dataIn(join(folder, "package.json"), JSON.parse));
}

function upwardsFrom(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...upwardsFrom(dirname(folder))];
}

/** The path in this folder, or in the nearest one above that has it. */
export function nearest(path: string, folder: string): string | undefined {
  return upwardsFrom(folder)
    .map((above) => join(above, path))
    .find(existsSync);
}

/** A program that a package has installed for the project, where npm's scripts would find it. */
export function projectProgram(name: string, folder: string): string | undefined {
  return /^[\w][^/]*$/.test(name) ? nearest(join("node_modules/.bin", name), folder) : undefined;
}

/** The packages of the monorepo that this folder is in. */
export function monorepoPackages(folder: string): string[] {
  for (const top of upwardsFrom(folder)) {
    const pnpm = z
      .object({ packages: patterns.catch([]) })
      .parse(dataIn(join(top, "pnpm-workspace.yaml"), Bun.YAML.parse));
    const globs = [...pnpm.packages, ...manifestIn(top).workspaces].filter((glob) => !glob.startsWith("!"));
    if (globs.length === 0) continue;
    return globs
      .flatMap((glob) => [...new Bun.Glob(join(glob, "package.json")).scanSync(top)])
      .filter((file) => !file.includes("node_modules/"))
      .map((file) => join(top, dirname(file)));
  }
  return [];
}

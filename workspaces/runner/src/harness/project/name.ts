import { basename, dirname, extname, join } from "node:path";
import { z } from "zod";
import { dataIn, manifestIn } from "./packages.ts";

const SAYS_NOTHING = /^(cli|main|index|app|run|start|bin|__main__)$/;
const pyproject = z.object({ project: z.object({ name: z.string() }) });

function declaredName(root: string): string | undefined {
  const python = pyproject.safeParse(dataIn(join(root, "pyproject.toml"), Bun.TOML.parse)).data;
  return manifestIn(root).name?.replace("/", "-") ?? python?.project.name;
}

/** `entry` is the script, module or program. One at the top of a project, run by name, is known by that name. */
export function harnessName(root: string, entry: string, isRunByName: boolean): string {
  const isFile = entry.startsWith("/");
  const own = isFile ? basename(entry, extname(entry)) : entry;
  const telling = SAYS_NOTHING.test(own) ? undefined : own;
  const preferred = isRunByName && (!isFile || dirname(entry) === root) ? telling : undefined;
  const name = preferred ?? declaredName(root) ?? telling ?? (root === entry ? own : basename(root));
  return name.replace(/^\W+|[^\w.-]+/g, "") || "command";
}

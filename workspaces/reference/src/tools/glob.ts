import { isAbsolute, relative } from "node:path";
import type { Tool } from "../agent/agent.ts";
import { searchableFiles } from "../files/walk.ts";
import { absolutePath, shownPath } from "../paths.ts";
import { object, text } from "../schema.ts";
import { pathAccess } from "./path-access.ts";

export const glob: Tool<{ pattern: string; path?: string }> = {
  name: "glob",
  description: "List the files whose paths match a glob pattern, such as **/*.ts.",
  parameters: object({ pattern: text() }, { path: text("The folder to search") }),
  access: pathAccess("read"),
  run({ pattern, path = "." }, { settings }) {
    const root = absolutePath(path, settings);
    const matcher = new Bun.Glob(pattern.replace(/^\.\//, ""));
    const matches = searchableFiles(root, settings).filter((file) =>
      matcher.match(isAbsolute(pattern) ? file : relative(root, file)),
    );
    return matches.map((file) => shownPath(file, settings)).join("\n") || "No matches.";
  },
};

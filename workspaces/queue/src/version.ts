import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "standin/runner";

/** A workspace, and all that its manifest makes it depend on. */
function workspacesUnder(name: string): string[] {
  const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, "workspaces", name, "package.json"), "utf8"));
  const below = Object.keys(manifest.dependencies ?? {}).flatMap((other) => other.split("@standin/").slice(1));
  return [...new Set([name, ...below.flatMap(workspacesUnder)])];
}

/** The release, and a digest of the code that runs a session, since two checkouts of one release may differ in it. */
export function ownVersion(): string {
  const hash = createHash("sha256");
  for (const workspace of workspacesUnder("queue")) {
    const cwd = join(PACKAGE_ROOT, "workspaces", workspace, "src");
    const files = [...new Bun.Glob("**/*").scanSync({ cwd })].filter((file) => !/\.test\.ts$|testing\//.test(file));
    for (const file of files.sort()) hash.update(`${workspace}/${file}\0`).update(readFileSync(join(cwd, file)));
  }
  const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as { version: string };
  return `${version}+${hash.digest("hex").slice(0, 8)}`;
}

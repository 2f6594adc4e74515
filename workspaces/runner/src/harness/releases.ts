import { type Adapter, EXACT_VERSION, isBetween, listOf, loadAdapter, packagesBetween } from "standin/case";
import { CONDA_FORGE, runOnHost } from "./install.ts";
import type { Install } from "./prerequisites.ts";

/** Some packages publish each platform's binary as a version of their own, such as 1.2.0-linux-x64. */
const OF_A_PLATFORM = /[-.](linux|darwin|win32|windows|macos|android|freebsd)([-.]|$)/;

export function isPreRelease(version: string): boolean {
  return /^[\d.]+-/.test(version);
}

function publishedVersions({ package: name, from }: Install): string[] {
  const step = `could not list the releases of ${name}`;
  if (from !== "conda-forge")
    return listOf(JSON.parse(runOnHost(step, ["npm", "view", name, "versions", "--json"]) || "[]")).flat();
  const { result } = JSON.parse(runOnHost(step, ["micromamba", "search", "--json", ...CONDA_FORGE, name]));
  return (result?.pkgs ?? []).map(({ version }: { version: string }) => version);
}

/** A harness's releases from one to another, oldest first, each from the package that the adapter names for it. */
export function releasesBetween(adapter: Adapter, oldest: string, newest: string): string[] {
  const versions = packagesBetween(adapter, oldest, newest).flatMap((install) =>
    [...new Set(publishedVersions(install))]
      .filter((one) => EXACT_VERSION.test(one) && !OF_A_PLATFORM.test(one) && isBetween(one, oldest, newest))
      .filter((one) => {
        const own = loadAdapter(adapter.file, one).install;
        return own?.package === install.package && own.from === install.from;
      }),
  );
  return versions.sort(Bun.semver.order);
}

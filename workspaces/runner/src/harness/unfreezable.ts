import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { NEVER_FROZEN } from "./digest.ts";

const MAX_LINKS_FOLLOWED = 40;

/** Follows a link as the kernel does, for `a/..` is not `.` where `a` is a link. A loop leads nowhere, so it stays. */
function leaves(root: string, link: string[]): boolean {
  const [place, ahead] = [link.slice(0, -1), link.slice(-1)];
  for (let followed = 0; followed <= MAX_LINKS_FOLLOWED; ) {
    const name = ahead.shift();
    if (name === undefined) break;
    if (name === ".." && place.pop() === undefined) return true;
    if (["", ".", ".."].includes(name)) continue;
    const target = targetOf(join(root, ...place, name));
    if (target === undefined) place.push(name);
    else if (isAbsolute(target)) return true;
    else {
      ahead.unshift(...target.split("/"));
      followed++;
    }
  }
  return false;
}

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** What a digest cannot vouch for, each as a sentence. `passedOver` has names, for any depth, and absolute paths. */
export function unfreezable(root: string, passedOver: ReadonlySet<string> = NEVER_FROZEN): string[] {
  const visit = (names: string[]): string[] => {
    const [path, shown] = [join(root, ...names), names.join("/")];
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [`${shown} has a name that is not UTF-8`];
    if (NEVER_FROZEN.has(names.at(-1) ?? "")) return [`${shown} is outside the digest`];
    if (stats.isDirectory()) return inside(names);
    if (!stats.isSymbolicLink()) return stats.isFile() ? [] : [`${shown} is a pipe, a socket or a device`];
    return leaves(root, names)
      ? [`${shown} links to ${readlinkSync(path)}, which is absolute or leaves the folder`]
      : [];
  };
  const inside = (names: string[]): string[] =>
    readdirSync(join(root, ...names))
      .sort()
      .flatMap((name) =>
        passedOver.has(name) || passedOver.has(join(root, ...names, name)) ? [] : visit([...names, name]),
      );
  return inside([]);
}

import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { spawnSync } from "cross-spawn";
import { LIMITS } from "standin/case/src/limits.ts";
import { DISKS } from "../slot/folders.ts";
import { DIRECT_HOST, SANDBOX_FOLDER, SCRATCH_FOLDERS, type SlotConfig } from "../slot/protocol.ts";
import { isUnder, type Mounts } from "./mounts.ts";
import { screenArguments } from "./screens.ts";
import { which } from "./which.ts";

export type SandboxChoice = "auto" | "bwrap" | "none";
export type SandboxKind = "bwrap" | "none";

export const PACKAGE_ROOT = join(import.meta.dir, "../../../..");
export const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_CONFIG = ["/etc/alternatives", "/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/os-release"];
/** Debian's Java links to these from /usr. Their `management` folder is left out, as it may hold passwords. */
const JAVA_CONFIG = readdirSync("/etc")
  .filter((name) => /^java(-|$)/.test(name) && statSync(join("/etc", name), { throwIfNoEntry: false })?.isDirectory())
  .flatMap((name) => readdirSync(join("/etc", name)).map((entry) => join("/etc", name, entry)))
  .filter((path) => !path.endsWith("/management"));
/** Not root, so that file modes bite; a root host could not mount the nested /proc otherwise. */
const USER_ID = "1000";

const LIBRARY_CACHE = "/etc/ld.so.cache";

/** The outer sandbox reads these from descriptors 3 and up. */
export const OWN_CONFIG: Record<string, string | Buffer> = {
  // A copy: every package install replaces this file, after which a slot could not mount it again.
  ...(existsSync(LIBRARY_CACHE) && { [LIBRARY_CACHE]: readFileSync(LIBRARY_CACHE) }),
  "/etc/passwd": `user:x:${USER_ID}:${USER_ID}::${SANDBOX_FOLDER}/home:/bin/bash\n`,
  "/etc/group": `user:x:${USER_ID}:\n`,
  "/etc/hosts": `127.0.0.1 localhost standin ${DIRECT_HOST}\n`,
};

export function sandboxKind(choice: SandboxChoice): SandboxKind {
  return choice === "bwrap" || (choice === "auto" && which("bwrap")) ? "bwrap" : "none";
}

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isUnder(path, folder));
}

/** The folders from which a module at this place can import packages. */
export function packageFoldersAbove(folder: string): string[] {
  const above = folder === dirname(folder) ? [] : packageFoldersAbove(dirname(folder));
  const own = join(folder, "node_modules");
  return existsSync(own) ? [own, realpathSync(own), ...above] : above;
}

let takesSize: boolean | undefined;

/** A session's folders are in memory, so they vanish even after `kill -9`. The size bounds a harness that fills one. */
function tmpfs(bwrap: string, path: string, bytes: number = LIMITS.folderBytes): string[] {
  takesSize ??= String(spawnSync(bwrap, ["--help"]).stdout).includes("--size");
  return [...(takesSize ? ["--size", `${bytes}`] : []), "--tmpfs", path];
}

/** An allow-list: whatever is not named here does not exist inside. */
function mountArguments(bwrap: string, { readOnly, writable = [] }: Mounts): string[] {
  const system = SYSTEM_FOLDERS.filter(existsSync).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const wanted = [...new Set(readOnly)].filter((path) => !isSystemPath(path));
  const outermost = wanted.filter((path) => !wanted.some((other) => other !== path && isUnder(path, other)));
  return [
    ...system,
    ...[...SYSTEM_CONFIG, ...JAVA_CONFIG].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--proc", "/proc", "--dev", "/dev", ...SCRATCH_FOLDERS.flatMap((path) => tmpfs(bwrap, path))],
    ...outermost.flatMap((path) => ["--ro-bind", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
  ];
}

/** The system's folders and a program's installation can hold anything, such as Standin and its cases. */
function hidingArguments({ readOnly, hidden = [] }: Mounts): string[] {
  const system = SYSTEM_FOLDERS.filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory());
  const secrets = hidden.filter(existsSync).map((path) => realpathSync(path));
  const inSight = [...system, ...readOnly.filter(existsSync)].flatMap((mount) => {
    const real = realpathSync(mount);
    return secrets.filter((secret) => isUnder(secret, real)).map((secret) => join(mount, relative(real, secret)));
  });
  const covers = [...new Set(inSight)];
  const folders = covers.filter((path) => statSync(path).isDirectory());
  const shown = readOnly.filter((path) => !covers.includes(path) && folders.some((cover) => isUnder(path, cover)));
  const outerFirst = [...new Set([...covers, ...shown])].sort((a, b) => a.length - b.length);
  return [
    ...outerFirst.flatMap((path) =>
      folders.includes(path) ? ["--tmpfs", path] : ["--ro-bind", covers.includes(path) ? "/dev/null" : path, path],
    ),
    ...folders.flatMap((path) => ["--remount-ro", path]),
  ];
}

/**
 * Two layers. The outer one has the slot's worker and a network of loopback alone. The inner one, made for each
 * process, shares that network, but sees neither the worker nor Standin's files.
 */
export function sandboxLayers(mounts: Mounts): { outer: string[]; inner: NonNullable<SlotConfig["sandbox"]> } {
  const bwrap = which("bwrap");
  const setsid = Bun.which("setsid", { PATH: SYSTEM_PATH.join(":") });
  if (!bwrap) throw new Error("bubblewrap is not installed; install the bubblewrap package, or pass --sandbox none");
  if (!setsid) throw new Error("the sandbox needs setsid; install the util-linux package, or pass --sandbox none");

  const replaced = Object.entries(mounts.replaced ?? {});
  const copies = replaced.map(([, copy]) => dirname(copy));
  const forWorker = [process.execPath, bwrap, PACKAGE_ROOT, ...packageFoldersAbove(PACKAGE_ROOT), ...copies];
  const ofSlot = { ...mounts, readOnly: [...mounts.readOnly, ...forWorker] };
  const isolation = ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--die-with-parent"];
  const hostIsRoot = process.getuid?.() === 0;
  const configPaths = Object.keys(OWN_CONFIG);
  const outer = [
    ...[bwrap, ...isolation, "--unshare-net", "--unshare-uts", "--hostname", "standin"],
    ...["--uid", USER_ID, "--gid", USER_ID],
    ...mountArguments(bwrap, ofSlot),
    ...screenArguments(ofSlot),
    // Under a root host, bubblewrap covers parts of /proc, and the kernel then refuses the inner layer a /proc of
    // its own unless an uncovered one is in sight. The inner layer never gets this mount.
    ...(hostIsRoot ? ["--bind", "/proc", "/uncovered-proc"] : []),
    ...configPaths.flatMap((path, index) => ["--file", `${3 + index}`, path]),
    ...[
      ...tmpfs(bwrap, SANDBOX_FOLDER),
      ...DISKS.flatMap((disk) => tmpfs(bwrap, disk, LIMITS.diskBytes)),
      "--chdir",
      "/",
    ],
  ];
  // The sandbox's user is the host's in disguise, and root owns the kernel's settings.
  const ownConfig = [...configPaths, ...(hostIsRoot ? ["/proc/sys"] : [])].flatMap((path) => ["--ro-bind", path, path]);
  const inner = [bwrap, ...isolation, ...mountArguments(bwrap, mounts), ...hidingArguments(mounts), ...ownConfig];
  inner.push(...replaced.flatMap(([path, copy]) => ["--ro-bind", copy, path]));
  // It is in memory too, with no size. Its devices can still be written to.
  inner.push("--remount-ro", "/dev");
  return { outer, inner: { command: inner, setsid, hasDisks: takesSize === true } };
}

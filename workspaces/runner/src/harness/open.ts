import { existsSync, fstatSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { type Adapter, fillText, placeholdersIn } from "standin/case";
import type { TraceHeader } from "standin/trace";
import {
  isUnder,
  type Mounts,
  PACKAGE_ROOT,
  packageFoldersAbove,
  type SandboxChoice,
  type SandboxKind,
  sandboxKind,
} from "../sandbox.ts";
import { digestOf, type FrozenFiles, firstChange, type Listing, listFiles } from "./digest.ts";
import { harnessFromCommand } from "./from-command.ts";
import { assertAsFrozen } from "./frozen.ts";
import { guardFiles } from "./guard.ts";
import { installedDigest, installFolder, sandboxForThirdParty } from "./install.ts";
import { prerequisitesOf, requirePrerequisite } from "./prerequisites.ts";
import { isSharedFolder, locateProgram, type Program } from "./programs.ts";
import { withWarmCache } from "./warm-cache.ts";

/** A harness as the user chose it. `selector` is the arguments that chose it. */
export type HarnessChoice = { selector: string[] } & ({ adapter: Adapter } | { command: string[] });

export interface OpenOptions {
  sandbox: SandboxChoice;
  /** What this run writes, which may lie inside the harness's folder without being part of it. */
  outputs?: string[];
  /** What the harness must not see, even where a mount holds it. */
  hidden?: string[];
}

/** A harness that is frozen and ready to start. */
export interface Harness {
  identity: TraceHeader["harness"];
  /** With its root and the programs of its commands resolved. */
  adapter: Adapter;
  sandbox: SandboxKind;
  mounts: Mounts;
  binFolders: string[];
  /** The variables that lead it to its warm cache, if it has one. */
  cacheEnv?: Record<string, string>;
  /** The files that the digest was taken of. */
  listing: Listing;
  /** Throws if a file has changed since the digest was taken. */
  assertUnchanged(): void;
  /** The same, by reading every byte again, so it also finds a change that kept a file's size and time. */
  assertSameDigest(): Promise<void>;
}

const COMMANDS = ["command", "resume", "prepare", "interactive"] as const;

function installedRoot({ name, install }: Adapter): string | undefined {
  if (!install) return undefined;
  if (!installedDigest(install)) throw new Error(`${name} is not installed; run: standin harness install ${name}`);
  return realpathSync(installFolder(install));
}

function ownRoot({ root }: Adapter): string {
  if (!existsSync(root)) throw new Error(`the harness's root, ${root}, does not exist`);
  if (isSharedFolder(realpathSync(root))) {
    throw new Error(`the harness's root would be all of ${root}; give the adapter a folder of its own, or set root`);
  }
  return realpathSync(root);
}

/** Resolves each command's program, and makes sure that the files which it names under the root are there. */
function resolveCommands(adapter: Adapter): { adapter: Adapter; programs: Program[] } {
  const { name, install, root } = adapter;
  const programs = install
    ? prerequisitesOf(install).map((prerequisite) => requirePrerequisite(prerequisite, name))
    : [];
  const [node] = programs;
  // Scripted MCP servers run on Bun, inside the harness's sandbox.
  const usesBun = placeholdersIn(adapter).has("bun") || adapter.settings?.mcp;
  if (usesBun) programs.push({ path: process.execPath, mounts: [process.execPath], binFolders: [] });

  const resolved = { ...adapter };
  for (const key of COMMANDS) {
    const [first, ...rest] = adapter[key] ?? [];
    if (first === undefined) continue;
    const wanted = fillText(first, { root, bun: process.execPath });
    const known = first === "{{bun}}" ? process.execPath : first === "node" ? node?.path : undefined;
    const program = known ? undefined : locateProgram(wanted);
    if (program) programs.push(program);
    const files = rest.filter((word) => /^\{\{root\}\}\/[^{]*$/.test(word)).map((word) => fillText(word, { root }));
    const missing = files.find((file) => !existsSync(file));
    if (missing) throw new Error(`the harness cannot be started: ${missing} does not exist`);
    resolved[key] = [known ?? program?.path ?? wanted, ...rest];
  }
  return { adapter: resolved, programs };
}

function versionOf({ version, install, root }: Adapter, digest: string): string {
  try {
    const declared: unknown =
      version ?? install?.version ?? JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
    if (typeof declared === "string") return declared;
  } catch {
    // It has no manifest, so its digest must tell versions apart.
  }
  return digest.slice("sha256:".length, "sha256:".length + 8);
}

function withoutOutputs({ root, skips }: FrozenFiles, outputs: string[]): FrozenFiles {
  // A shell may have sent our own stdout or stderr to a file beside the harness.
  const streams = [1, 2].map((descriptor) => fstatSync(descriptor));
  return {
    root,
    skips: (path, stats) =>
      Boolean(skips?.(path, stats)) ||
      outputs.some((output) => isUnder(path, output)) ||
      streams.some(({ dev, ino }) => stats.ino === ino && stats.dev === dev),
  };
}

function filesOf(choice: HarnessChoice): ReturnType<typeof harnessFromCommand> {
  if ("command" in choice) return harnessFromCommand(choice.command, process.cwd());
  const root = installedRoot(choice.adapter) ?? ownRoot(choice.adapter);
  const files = choice.adapter.frozen?.files;
  // Packages above a frozen harness are outside its digest, so it does not get them.
  if (files) return { adapter: { ...choice.adapter, root }, mounts: [files], frozen: { root: files } };
  const packages = choice.adapter.install ? [] : packageFoldersAbove(root);
  return { adapter: { ...choice.adapter, root }, mounts: [root, ...packages], frozen: { root } };
}

/** Throws, in words for the user, if the harness is missing or may not run here. */
export async function openHarness(choice: HarnessChoice, options: OpenOptions): Promise<Harness> {
  const files = filesOf(choice);
  const { name, install, root } = files.adapter;
  const sandbox = install ? sandboxForThirdParty(name, options.sandbox) : sandboxKind(options.sandbox);
  const { adapter, programs } = resolveCommands(files.adapter);

  const frozen = adapter.frozen ? files.frozen : withoutOutputs(files.frozen, options.outputs ?? []);
  const listing = listFiles(frozen);
  const digest = await digestOf(frozen.root, listing);
  if (adapter.frozen) assertAsFrozen(frozen.root, adapter.frozen.digest, digest);
  if (install && digest !== installedDigest(install)) {
    throw new Error(`${name} has changed since it was installed; to restore it, run: standin harness install ${name}`);
  }

  const firstTouched = guardFiles(frozen, listing);
  const changeOf = (path?: string): Error => {
    const where = path === undefined ? "" : ` (${relative(root, path) || path})`;
    return new Error(`${name} changed during the run${where}, so its digest no longer holds`);
  };
  return withWarmCache({
    identity: { name, version: versionOf(adapter, digest), digest, selector: choice.selector },
    adapter,
    sandbox,
    mounts: {
      readOnly: [...files.mounts, ...programs.flatMap(({ mounts }) => mounts)],
      // Installed under /usr, Standin would lend a candidate the reference.
      hidden: [...(adapter.candidate ? [PACKAGE_ROOT] : []), ...(options.hidden ?? [])],
    },
    binFolders: programs.flatMap(({ binFolders }) => binFolders),
    listing,
    assertUnchanged() {
      const changed = firstTouched();
      if (changed !== undefined) throw changeOf(changed);
    },
    async assertSameDigest() {
      const now = listFiles(frozen);
      if ((await digestOf(frozen.root, now)) !== digest) throw changeOf(firstChange(listing, now));
    },
  });
}

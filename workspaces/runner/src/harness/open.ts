import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { type Adapter, adapterVia, differencesOf, fillText, placeholdersIn, type Way } from "standin/case";
import type { TraceHeader } from "standin/trace";
import { isUnder, type Mounts } from "../sandbox/mounts.ts";
import {
  PACKAGE_ROOT,
  packageFoldersAbove,
  type SandboxChoice,
  type SandboxKind,
  sandboxKind,
} from "../sandbox/sandbox.ts";
import { isOutOfSight } from "../sandbox/screens.ts";
import { coveredFiles } from "./covered-files.ts";
import { digestOf, firstChange, type Listing, listFiles } from "./digest.ts";
import { CODE, VARIABLES } from "./file-kinds.ts";
import { harnessFromCommand } from "./from-command.ts";
import { assertAsFrozen } from "./frozen.ts";
import { guardFiles } from "./guard.ts";
import { holdingsOf, isWhollyOwn } from "./holdings.ts";
import { installedDigest, installFolder } from "./install.ts";
import { consentedSandbox, isBuiltIn, selectorOf } from "./isolation.ts";
import { isLeftOut, pathsFor } from "./left-out.ts";
import { nodeFor, type Prerequisite, programsFor, programsOfTools, requirePrerequisite } from "./prerequisites.ts";
import { isSharedFolder, locateProgram, type Program } from "./programs.ts";
import { projectProgram } from "./project/packages.ts";
import { siblingsOf } from "./project/siblings.ts";
import { sieveFor } from "./sieve.ts";

/** A harness as the user chose it. `selector` is the arguments that chose it. */
export type HarnessChoice = { selector: string[]; via?: Way } & ({ adapter: Adapter } | { command: string[] });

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
  /** Those that its tools run and this machine lacks. */
  missingPrograms: string[];
  /** The variables that lead it to its warm cache, if it has one. */
  cacheEnv?: Record<string, string>;
  /** The files that it is made of. Its digest covers no others, unless it was frozen with secrets. */
  listing: Listing;
  /** The secrets that were found among its files, or in its interpreter's installation. */
  heldBack: string[];
  /** Those among its files in whose place it finds a placeholder. */
  placeholders: string[];
  /** Throws if a file has changed since the digest was taken. */
  assertUnchanged(): void;
  /** The same, by reading every byte again, so it also finds a change that kept a file's size and time. */
  assertSameDigest(): Promise<void>;
}

const NOT_ITS_FILE = "; if that file is no part of the harness, have git ignore it";
const COMMANDS = ["command", "resume", "prepare", "interactive"] as const;

function installedRoot(adapter: Adapter): string | undefined {
  const { name, install } = adapter;
  if (!install) return undefined;
  if (!installedDigest(install))
    throw new Error(`${name} is not installed; run: standin harness install ${selectorOf(adapter)}`);
  return realpathSync(installFolder(install));
}

function ownRoot({ root }: Adapter): string {
  if (!existsSync(root)) throw new Error(`the harness's root, ${root}, does not exist`);
  if (isSharedFolder(realpathSync(root))) {
    throw new Error(`the harness's root would be all of ${root}; give the adapter a folder of its own, or set root`);
  }
  return realpathSync(root);
}

/** The project's own copy of a program wins, as in its scripts. A frozen harness has nothing from above its files. */
function installedFor({ root, frozen, install }: Adapter, name: string): string | undefined {
  const program = install ? undefined : projectProgram(name, root);
  return program && (!frozen || isUnder(program, frozen.files)) ? program : undefined;
}

/** A fresh checkout has no `.env`, without which Node would not start. Its variables are held back in any case. */
function namesAbsentVariables(word: string, root: string): boolean {
  const [, path] = /^--env-file=\{\{root\}\}\/([^{]+)$/.exec(word) ?? [];
  return path !== undefined && VARIABLES.test(basename(path)) && !existsSync(join(root, path));
}

/** Resolves each command's program, and makes sure that the files which it names under the root are there. */
function resolveCommands(adapter: Adapter): Pick<Harness, "adapter" | "missingPrograms"> & { programs: Program[] } {
  const { install, root } = adapter;
  const required = (prerequisite: Prerequisite): Program => requirePrerequisite(prerequisite, selectorOf(adapter));
  const wantedNode = install && nodeFor(install);
  const node = wantedNode && required(wantedNode);
  const programs = [...(node ? [node] : []), ...(install ? programsFor(install).map(required) : [])];
  const missingPrograms: string[] = [];
  for (const { label, find } of programsOfTools(adapter)) {
    const found = find();
    if (found) programs.push(found);
    else missingPrograms.push(label);
  }
  // Scripted MCP servers run on Bun, inside the harness's sandbox.
  const usesBun = placeholdersIn(adapter).has("bun") || adapter.settings?.mcp;
  if (usesBun) programs.push({ path: process.execPath, mounts: [process.execPath], binFolders: [] });

  const resolved = { ...adapter };
  for (const key of COMMANDS) {
    const [first, ...rest] = adapter[key] ?? [];
    if (first === undefined) continue;
    const wanted = fillText(first, { root, bun: process.execPath });
    const known = first === "{{bun}}" ? process.execPath : first === "node" ? node?.path : undefined;
    const program = known ? undefined : locateProgram(installedFor(adapter, wanted) ?? wanted);
    if (program) programs.push(program);
    const files = rest.filter((word) => /^\{\{root\}\}\/[^{]*$/.test(word)).map((word) => fillText(word, { root }));
    const missing = files.find((file) => !existsSync(file));
    if (missing) throw new Error(`the harness cannot be started: ${missing} does not exist`);
    resolved[key] = [known ?? program?.path ?? wanted, ...rest.filter((word) => !namesAbsentVariables(word, root))];
  }
  return { adapter: resolved, programs, missingPrograms };
}

function versionOf(adapter: Adapter, digest: string): string {
  const { version, install, root, via } = adapter;
  const bridge = via && differencesOf(adapter, via).install;
  if (bridge) return `${basename(bridge.package)} ${bridge.version}`;
  try {
    const declared: unknown =
      version ?? install?.version ?? JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
    if (typeof declared === "string") return declared;
  } catch {
    // It has no manifest, so its digest must tell versions apart.
  }
  return digest.slice("sha256:".length, "sha256:".length + 8);
}

/** The way that was asked for, or the only one that the adapter has. */
export function wayChosen(choice: HarnessChoice): Way | undefined {
  return choice.via ?? ("adapter" in choice ? choice.adapter.via : undefined);
}

function filesOf(choice: HarnessChoice): ReturnType<typeof harnessFromCommand> {
  const via = wayChosen(choice);
  if ("command" in choice) {
    const found = harnessFromCommand(choice.command, process.cwd());
    const acp = via === "acp" ? found.adapter.command : undefined;
    return via ? { ...found, adapter: adapterVia({ ...found.adapter, acp }, via) } : found;
  }
  const adapter = via ? adapterVia(choice.adapter, via) : choice.adapter;
  const root = installedRoot(adapter) ?? ownRoot(adapter);
  const files = adapter.frozen?.files;
  // Packages above a frozen harness are outside its digest, so it does not get them.
  if (files) return { adapter: { ...adapter, root }, mounts: [files], frozen: { root: files } };
  const packages = adapter.install ? [] : packageFoldersAbove(root);
  return { adapter: { ...adapter, root }, mounts: [root, ...packages], frozen: { root } };
}

/** Throws `InvalidInput` if the harness would run unconfined, and the user has not asked for that. */
export function sandboxFor(choice: HarnessChoice, wanted: SandboxChoice): SandboxKind {
  if ("command" in choice) return consentedSandbox("your harness", wanted);
  return isBuiltIn(choice.adapter) ? sandboxKind(wanted) : consentedSandbox(choice.adapter.name, wanted);
}

/** Throws, in words for the user, if the harness is missing or may not run here. */
export async function openHarness(choice: HarnessChoice, options: OpenOptions): Promise<Harness> {
  const sandbox = sandboxFor(choice, options.sandbox);
  const files = filesOf(choice);
  const { name, install, root } = files.adapter;
  const { adapter, programs, missingPrograms } = resolveCommands(files.adapter);
  const sieve = sieveFor(adapter, options.outputs);
  const installations = programs.flatMap(({ mounts }) => mounts);
  const isSealed = adapter.frozen || isWhollyOwn(adapter);
  const linked = isSealed ? [] : siblingsOf(files.adapter);
  const own = [...files.mounts, ...linked, ...linked.flatMap(packageFoldersAbove)];
  const { leftOut, heldBack, mounts } = holdingsOf(adapter, own, installations, sieve);
  const siblings = linked.filter((path) => mounts.readOnly.includes(path));

  const { files: frozen, listing } = isSealed
    ? { files: files.frozen, listing: listFiles(files.frozen) }
    : coveredFiles(
        { ...files.frozen, siblings },
        {
          sieve,
          leftOut,
          isOutOfSight: (path) => sandbox === "bwrap" && isOutOfSight(path, mounts.screens),
        },
      );
  const digest = await digestOf(frozen.root, listing);
  if (adapter.frozen) assertAsFrozen(frozen.root, adapter.frozen.digest, digest);
  if (install && digest !== installedDigest(install)) {
    const cure = `standin harness install ${selectorOf(adapter)}`;
    throw new Error(`${name} has changed since it was installed; to restore it, run: ${cure}`);
  }

  const firstTouched = guardFiles(frozen, listing);
  const changeOf = (path?: string): Error => {
    const where = path === undefined ? "" : ` (${relative(root, path) || path})`;
    const cure = path === undefined || isWhollyOwn(adapter) || CODE.test(path) ? "" : NOT_ITS_FILE;
    return new Error(`${name} changed during the run${where}, so its digest no longer holds${cure}`);
  };
  return {
    identity: { name, version: versionOf(adapter, digest), digest, selector: choice.selector },
    adapter,
    sandbox,
    mounts: {
      ...mounts,
      // Installed under /usr, Standin would lend a candidate the reference.
      hidden: [...(adapter.candidate ? [PACKAGE_ROOT] : []), ...(options.hidden ?? [])],
    },
    binFolders: programs.flatMap(({ binFolders }) => binFolders),
    missingPrograms,
    listing: adapter.frozen ? new Map([...listing].filter(([path]) => !isLeftOut(path, leftOut))) : listing,
    heldBack,
    placeholders: pathsFor(leftOut, "variables").filter((path) => isUnder(path, frozen.root)),
    assertUnchanged() {
      const changed = firstTouched();
      if (changed !== undefined) throw changeOf(changed);
    },
    async assertSameDigest() {
      const now = listFiles(frozen);
      if ((await digestOf(frozen.root, now)) !== digest) throw changeOf(firstChange(listing, now));
    },
  };
}

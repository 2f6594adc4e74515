import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { spawnSync } from "cross-spawn";
import { type Adapter, fill } from "standin/case";
import { connectSlot } from "../sandbox/connect-slot.ts";
import { baseEnvironment } from "../sandbox/environment.ts";
import type { SandboxChoice, SandboxKind } from "../sandbox/sandbox.ts";
import { which } from "../sandbox/which.ts";
import { cacheFolder } from "./cache.ts";
import { digestOf, listFiles } from "./digest.ts";
import { consentedSandbox, selectorOf } from "./isolation.ts";
import {
  type Install,
  nodeFor,
  type Prerequisite,
  programsFor,
  programsOfTools,
  requirePrerequisite,
} from "./prerequisites.ts";
import type { Program } from "./programs.ts";

/** Kept under a name that freezing skips. */
const RECEIPT = ".standin/digest";
const INSTALL_STEP_MS = 300_000;
const NOISE = /^\s+at \S|^npm (warn|notice)|A complete log of this run|^Node\.js v\d/i;
const NODE_PROGRAMS = ["node", "npm", "npx"];
export const CONDA_FORGE = ["--override-channels", "--channel", "conda-forge"];
const MICROMAMBA_CREATE = ["micromamba", "create", "--yes", ...CONDA_FORGE];
const CAUSE_LINES = 6;
const CAUSE_WIDTH = 400;

/** Another install step leaves other files, so it has another folder. */
export function installFolder(install: Install): string {
  const step = install.run ? `-${Bun.SHA256.hash(JSON.stringify(install.run), "hex").slice(0, 8)}` : "";
  const name = install.from === "conda-forge" ? `conda-forge/${install.package}` : install.package;
  return cacheFolder("harnesses", `${name.replace("/", "+")}@${install.version}${step}`);
}

/** The digest that the harness had when it was installed, if it is installed. */
export function installedDigest(install: Install): string | undefined {
  const receipt = join(installFolder(install), RECEIPT);
  return existsSync(receipt) ? readFileSync(receipt, "utf8").trim() : undefined;
}

/** The lines that say why. npm ends with where its log is, and a crash with its stack. */
function causeIn(output: string): string {
  const lines = stripVTControlCharacters(output)
    .split("\n")
    .filter((line) => line.trim() && !NOISE.test(line));
  const kept =
    lines.length > 2 * CAUSE_LINES ? [...lines.slice(0, CAUSE_LINES), "…", ...lines.slice(-CAUSE_LINES)] : lines;
  return kept.map((line) => `\n  ${line.slice(0, CAUSE_WIDTH)}`).join("") || " it printed nothing";
}

/** Gives what the program printed. */
export function runOnHost(step: string, [program = "", ...args]: string[], path: string[] = []): string {
  const env = { ...process.env, PATH: [...path, process.env.PATH].join(":") };
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    env,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  if (status === 0) return stdout;
  if ((error as NodeJS.ErrnoException | null)?.code === "ENOENT") throw new Error(`${step}: ${program} is not on PATH`);
  const ending = error?.message ?? (signal ? `the signal ${signal}` : `exit code ${status}`);
  throw new Error(`${step}: ${program} failed with ${ending}:${causeIn(stderr?.trim() || stdout || "")}`);
}

function fetchIfMissing(
  { condaPackage, folder, find }: Prerequisite,
  harness: string,
  tell: (step: string) => void,
): void {
  if (find() || !which("micromamba")) return;
  tell(`installing ${condaPackage} from conda-forge`);
  runOnHost(`could not install ${condaPackage} for ${harness}`, [
    ...MICROMAMBA_CREATE,
    "--prefix",
    folder,
    condaPackage,
  ]);
}

async function runInstallStep(step: string[], root: string, kind: SandboxKind, node?: Program): Promise<void> {
  const slot = connectSlot(kind, { readOnly: node?.mounts ?? [], writable: [root] });
  try {
    const env = baseEnvironment(await slot.call("open", slot.config), node?.binFolders ?? []);
    const { code, output } = await slot.call("execute", {
      command: fill(step, { root }),
      env,
      timeoutMs: INSTALL_STEP_MS,
    });
    if (code === 0) return;
    const ending = code === null ? `did not end within ${INSTALL_STEP_MS / 1000}s` : `failed with exit code ${code}`;
    const cause = causeIn(output.replaceAll(root, "{{root}}"));
    throw new Error(`the install step ${ending}. It is the adapter's install.run, \`${step.join(" ")}\`:${cause}`);
  } finally {
    await slot.end();
  }
}

/** The package's own programs, as an adapter would name them. */
function programsOf({ package: name }: Install, folder: string): string[] {
  const manifest = join(folder, "node_modules", name, "package.json");
  const { bin = {} } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  const files = typeof bin === "string" ? [bin] : Object.values(bin ?? {});
  return files.map((file) => join("{{root}}/node_modules", name, String(file)));
}

/** An install is of no use unless the adapter's command can start from it. */
function assertCommandExists({ name, command = [], install }: Adapter & { install: Install }, folder: string): void {
  const [program = ""] = command;
  const isKnown =
    NODE_PROGRAMS.includes(program) || /[/{]/.test(program) || Object.hasOwn(install.programs ?? {}, program);
  const entry = command.find((word) => /^\{\{root\}\}\/[^{]*$/.test(word));
  // Node finds a script without its ending.
  const isThere = (word: string): boolean => ["", ".js"].some((end) => existsSync(fill(word, { root: folder }) + end));
  const missing = program && !isKnown && !which(program) ? program : entry && !isThere(entry) && entry;
  if (!missing) return;
  const programs = programsOf(install, folder);
  const hint =
    programs.length > 0 ? `The package's programs are: ${programs.join(", ")}` : `Its files are in ${folder}`;
  const fetched = `${install.package}@${install.version} was fetched`;
  throw new Error(`${fetched}, but the command of ${name} needs ${missing}, which is not there. ${hint}`);
}

/** Installs a harness, unless it is there and unchanged, and gives its folder. */
export async function installHarness(
  adapter: Adapter & { install: Install },
  choice: SandboxChoice,
  tell: (step: string) => void,
): Promise<string> {
  const folder = await fetchAndSetUp(adapter, choice, tell);
  assertCommandExists(adapter, folder);
  return folder;
}

function fetchFromNpm({ package: name, version }: Install, root: string, node?: Program): void {
  writeFileSync(join(root, "package.json"), '{ "name": "harness", "private": true }\n');
  const quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--save-exact"];
  const wanted = `${name}@${version}`;
  runOnHost(`could not fetch ${wanted}`, ["npm", "install", "--prefix", root, ...quiet, wanted], node?.binFolders);
  // It names the registry and the partial folder, and would give each copy a digest of its own.
  rmSync(join(root, "node_modules/.package-lock.json"), { force: true });
}

function fetchFromCondaForge(install: Install, root: string): void {
  const { package: name, version } = install;
  // It wants to make the folder itself. Links into its own cache would let an edit there change the harness.
  rmSync(root, { recursive: true });
  const place = ["--prefix", root, "--relocate-prefix", installFolder(install), "--always-copy"];
  runOnHost(`could not fetch ${name}@${version}`, [
    ...MICROMAMBA_CREATE,
    ...place,
    "--skip-run-link-scripts",
    `${name}==${version}`,
  ]);
  rmSync(join(root, "conda-meta"), { recursive: true, force: true });
}

/** Fetches the package with its scripts switched off, then runs the adapter's own step in the sandbox. */
async function fetchAndSetUp(
  adapter: Adapter & { install: Install },
  choice: SandboxChoice,
  tell: (step: string) => void,
): Promise<string> {
  const { name, install } = adapter;
  const folder = installFolder(install);
  const kind = install.run ? consentedSandbox(name, choice) : "none";
  const provided = (prerequisite: Prerequisite): Program => {
    fetchIfMissing(prerequisite, selectorOf(adapter), tell);
    return requirePrerequisite(prerequisite, selectorOf(adapter));
  };
  const wantedNode = nodeFor(install);
  const node = wantedNode && provided(wantedNode);
  for (const program of programsFor(install)) provided(program);
  for (const program of programsOfTools(adapter)) fetchIfMissing(program, selectorOf(adapter), tell);
  const recorded = installedDigest(install);
  if (recorded && recorded === (await digestOf(folder, listFiles({ root: folder })))) return folder;

  tell(`installing ${install.package}@${install.version}`);
  mkdirSync(dirname(folder), { recursive: true });
  const root = mkdtempSync(`${folder}.partial-`);
  try {
    if (install.from === "conda-forge") fetchFromCondaForge(install, root);
    else fetchFromNpm(install, root, node);
    if (install.run) await runInstallStep(install.run, root, kind, node);
    mkdirSync(dirname(join(root, RECEIPT)));
    writeFileSync(join(root, RECEIPT), `${await digestOf(root, listFiles({ root }))}\n`);
    rmSync(folder, { recursive: true, force: true });
    renameSync(root, folder);
    return folder;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

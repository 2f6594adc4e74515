import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { spawnSync } from "cross-spawn";
import { type Adapter, fill } from "standin/case";
import { connectSlot } from "../sandbox/connect-slot.ts";
import { baseEnvironment } from "../sandbox/environment.ts";
import type { SandboxChoice, SandboxKind } from "../sandbox/sandbox.ts";
import { which } from "../sandbox/which.ts";
import { cacheFolder } from "./cache.ts";
import { digestOf, listFiles } from "./digest.ts";
import { consentedSandbox } from "./isolation.ts";
import { type Prerequisite, prerequisitesOf, requirePrerequisite } from "./prerequisites.ts";
import type { Program } from "./programs.ts";

type Install = NonNullable<Adapter["install"]>;

/** Kept under a name that freezing skips. */
const RECEIPT = ".standin/digest";
const INSTALL_STEP_MS = 300_000;

/** Another install step leaves other files, so it has another folder. */
export function installFolder(install: Install): string {
  const step = install.run ? `-${Bun.SHA256.hash(JSON.stringify(install.run), "hex").slice(0, 8)}` : "";
  return cacheFolder("harnesses", `${install.package.replace("/", "+")}@${install.version}${step}`);
}

/** The digest that the harness had when it was installed, if it is installed. */
export function installedDigest(install: Install): string | undefined {
  const receipt = join(installFolder(install), RECEIPT);
  return existsSync(receipt) ? readFileSync(receipt, "utf8").trim() : undefined;
}

function runOnHost([program = "", ...args]: string[], path: string[] = []): void {
  const env = { ...process.env, PATH: [...path, process.env.PATH].join(":") };
  const { status, stderr, error } = spawnSync(program, args, { env, encoding: "utf8", maxBuffer: 1 << 26 });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? String(stderr).trim().slice(-1500)}`);
}

function provide(prerequisite: Prerequisite, harness: string, tell: (step: string) => void): Program {
  const { condaPackage, folder, find } = prerequisite;
  if (!find() && which("micromamba")) {
    tell(`installing ${condaPackage} from conda-forge`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    runOnHost(["micromamba", "create", "--yes", "--prefix", folder, ...channel, condaPackage]);
  }
  return requirePrerequisite(prerequisite, harness);
}

async function runInstallStep(step: string[], root: string, node: Program, kind: SandboxKind): Promise<void> {
  const slot = connectSlot(kind, { readOnly: node.mounts, writable: [root] });
  try {
    const env = baseEnvironment(await slot.call("open", slot.config), node.binFolders);
    const { code, output } = await slot.call("execute", {
      command: fill(step, { root }),
      env,
      timeoutMs: INSTALL_STEP_MS,
    });
    if (code !== 0) throw new Error(`the install step failed with exit code ${code}: ${output.trim()}`);
  } finally {
    await slot.end();
  }
}

/** Fetches the package with its scripts switched off, then runs the adapter's own step in the sandbox. */
export async function installHarness(
  { name, install }: Adapter & { install: Install },
  choice: SandboxChoice,
  tell: (step: string) => void,
): Promise<string> {
  const folder = installFolder(install);
  const kind = install.run ? consentedSandbox(name, choice) : "none";
  const [node] = prerequisitesOf(install).map((prerequisite) => provide(prerequisite, name, tell)) as [Program];
  const recorded = installedDigest(install);
  if (recorded && recorded === (await digestOf(folder, listFiles({ root: folder })))) return folder;

  tell(`installing ${install.package}@${install.version}`);
  mkdirSync(dirname(folder), { recursive: true });
  const root = mkdtempSync(`${folder}.partial-`);
  try {
    writeFileSync(join(root, "package.json"), '{ "name": "harness", "private": true }\n');
    const quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--save-exact"];
    runOnHost(["npm", "install", "--prefix", root, ...quiet, `${install.package}@${install.version}`], node.binFolders);
    // It names the registry and the partial folder, and would give each copy a digest of its own.
    rmSync(join(root, "node_modules/.package-lock.json"), { force: true });
    if (install.run) await runInstallStep(install.run, root, node, kind);
    mkdirSync(dirname(join(root, RECEIPT)));
    writeFileSync(join(root, RECEIPT), `${await digestOf(root, listFiles({ root }))}\n`);
    rmSync(folder, { recursive: true, force: true });
    renameSync(root, folder);
    return folder;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

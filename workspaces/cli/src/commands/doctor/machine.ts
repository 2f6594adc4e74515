import { accessSync, constants, existsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { cacheFolder, SYSTEM_PATH } from "standin/runner";
import { dependencies } from "../../../../../package.json";
import { type Finding, howToInstall } from "./finding.ts";

function system(): Finding {
  const detail = `${process.platform} ${process.arch}`;
  if (process.platform === "linux") return { subject: "system", status: "ok", detail };
  const remedy = "use a Linux container or virtual machine";
  return {
    subject: "system",
    status: "optional",
    detail: `${detail}; only Linux has the sandbox, and the few cases that need Linux are unsupported`,
    remedy,
  };
}

function bun(): Finding {
  const wanted = dependencies.bun;
  if (Bun.semver.order(Bun.version, wanted) >= 0) return { subject: "bun", status: "ok", detail: Bun.version };
  return { subject: "bun", status: "lacking", detail: `${Bun.version} is older than ${wanted}`, remedy: "bun upgrade" };
}

/** A session's PATH holds the system's folders, not the user's. */
function sessionProgram(name: string, use: string): Finding {
  const found = Bun.which(name, { PATH: SYSTEM_PATH.join(":") });
  if (found) return { subject: name, status: "ok", detail: found };
  const detail = `not in ${SYSTEM_PATH.join(", ")}; ${use}`;
  return { subject: name, status: "lacking", detail, remedy: howToInstall(name) };
}

function optionalProgram(name: string, use: string, remedy: string): Finding {
  const found = Bun.which(name);
  if (found) return { subject: name, status: "ok", detail: found };
  return { subject: name, status: "optional", detail: `not on PATH; ${use}`, remedy };
}

/** Makes nothing: a folder that is not there yet needs only a parent that can be written. */
function writable(subject: string, folder: string, status: Finding["status"], remedy: string): Finding {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) return { subject, status, detail: `${nearest} is not a folder`, remedy };
    accessSync(nearest, constants.W_OK | constants.X_OK);
    return { subject, status: "ok", detail: folder };
  } catch {
    return { subject, status, detail: `${nearest} cannot be written`, remedy };
  }
}

export function machineFindings(): Finding[] {
  return [
    system(),
    bun(),
    sessionProgram("bash", "it runs each case's setup and verify"),
    sessionProgram("git", "each workspace is a repository"),
    writable("results", resolve(".standin"), "lacking", "work in a folder that you can write"),
    writable("temporary", tmpdir(), "lacking", "set TMPDIR to a folder that you can write"),
    writable(
      "cache",
      cacheFolder(),
      "optional",
      "to install or freeze harnesses, set STANDIN_CACHE to a folder of yours",
    ),
    optionalProgram("npm", "it installs third-party harnesses", howToInstall("npm")),
    optionalProgram(
      "micromamba",
      "it fetches a newer Node or ripgrep for a third-party harness that needs one",
      "see https://mamba.readthedocs.io, or put those programs on PATH yourself",
    ),
  ];
}

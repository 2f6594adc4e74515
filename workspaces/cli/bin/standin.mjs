#!/usr/bin/env node
// Starts Standin under the Bun that was installed with it, so that users need only Node and npm.
import { spawn } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { constants, homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Until its install script has run, the `bun` package holds a stub, and the program is in a platform package. */
const STUB_BYTES = 1_000_000;

function findBun() {
  const manifest = createRequire(import.meta.url).resolve("bun/package.json");
  const require = createRequire(manifest);
  const inPlatformPackages = Object.keys(require(manifest).optionalDependencies).flatMap((name) =>
    (require.resolve.paths(name) ?? []).map((folder) => join(folder, name, "bin/bun")),
  );
  const candidates = [join(dirname(manifest), "bin/bun.exe"), ...inPlatformPackages];
  return candidates.find((path) => existsSync(path) && statSync(path).size > STUB_BYTES) ?? "bun";
}

/** Bun keeps transpiled code, and would put it under ~/.bun. This is Standin's cache, as the runner finds it. */
function transpilerCache() {
  const { STANDIN_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(STANDIN_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "standin"), "transpiled");
}

const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
const tsconfig = fileURLToPath(new URL("../../../tsconfig.json", import.meta.url));
// Without these, the .env, bunfig.toml and tsconfig `paths` of the user's own project would apply to Standin.
const ownSettings = ["--no-env-file", "--no-install", "-c=/dev/null", `--tsconfig-override=${tsconfig}`];
const child = spawn(findBun(), [...ownSettings, main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { BUN_RUNTIME_TRANSPILER_CACHE_PATH: transpilerCache(), ...process.env, STANDIN_LAUNCHER: `${process.pid}` },
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(
    `error: Bun could not be started (${error.message}); install Standin again, with optional dependencies`,
  );
  process.exit(3);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));

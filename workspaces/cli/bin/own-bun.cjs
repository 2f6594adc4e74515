// The Bun that was installed with Standin, so that users need only Node and npm. CommonJS, as jest loads it too.
const { existsSync, statSync } = require("node:fs");
const { createRequire } = require("node:module");
const { homedir } = require("node:os");
const { dirname, join, resolve } = require("node:path");

/** Until its install script has run, the `bun` package holds a stub, and the program is in a platform package. */
const STUB_BYTES = 1_000_000;

function findBun() {
  const manifest = require.resolve("bun/package.json");
  const fromBun = createRequire(manifest);
  const inPlatformPackages = Object.keys(fromBun(manifest).optionalDependencies).flatMap((name) =>
    (fromBun.resolve.paths(name) ?? []).map((folder) => join(folder, name, "bin/bun")),
  );
  const candidates = [join(dirname(manifest), "bin/bun.exe"), ...inPlatformPackages];
  return candidates.find((path) => existsSync(path) && statSync(path).size > STUB_BYTES) ?? "bun";
}

/** Bun keeps transpiled code, and would put it under ~/.bun. This is Standin's cache, as the runner finds it. */
function transpilerCache() {
  const { STANDIN_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(STANDIN_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "standin"), "transpiled");
}

/** How to start a file of `src`. */
function onOwnBun(file) {
  const tsconfig = join(__dirname, "../../../tsconfig.json");
  // Without these, the .env, bunfig.toml and tsconfig `paths` of the user's own project would apply to Standin.
  const ownSettings = ["--no-env-file", "--no-install", "-c=/dev/null", `--tsconfig-override=${tsconfig}`];
  return {
    program: findBun(),
    args: [...ownSettings, join(__dirname, "../src", file)],
    env: { BUN_RUNTIME_TRANSPILER_CACHE_PATH: transpilerCache(), ...process.env },
  };
}

function whyNotStarted(error) {
  return `Bun could not be started (${error.message}); install Standin again, with optional dependencies`;
}

module.exports = { onOwnBun, whyNotStarted };

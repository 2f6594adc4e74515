import { afterEach, expect, test } from "bun:test";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { openStation } from "standin/engine";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { attempt } from "../testing/bench.ts";
import { harnessFromCommand } from "./from-command.ts";
import { openHarness } from "./open.ts";

const folderOf = scratchFolders();
const here = process.cwd();
afterEach(() => process.chdir(here));

const json = JSON.stringify;
const commandOf = (line) => [...line.split(" "), "--prompt={{prompt}}"];

function link(top, path, target) {
  mkdirSync(dirname(join(top, path)), { recursive: true });
  symlinkSync(relative(dirname(join(top, path)), join(top, target)), join(top, path));
}

/** A monorepo as each manager lays it out. Its tsx only runs the script as JavaScript. */
function monorepo(manager, scripts = {}) {
  const tsx = manager === "npm" ? "node_modules/tsx" : "node_modules/.pnpm/tsx@4/node_modules/tsx";
  const modules = manager === "npm" ? "node_modules" : "packages/cli/node_modules";
  const top = folderOf({
    "package.json": json(manager === "npm" ? { workspaces: ["packages/*"] } : {}),
    ...(manager === "pnpm" && {
      "pnpm-workspace.yaml": "packages:\n  - packages/*",
      [`${modules}/.bin/tsx`]: `#!/bin/sh\nbasedir=$(dirname "$0")\nexec node  "$basedir/../../../../${tsx}/cli.js" "$@"`,
    }),
    [`${tsx}/package.json`]: json({ name: "tsx", exports: "./loader.js" }),
    [`${tsx}/loader.js`]: 'require.extensions[".ts"] = require.extensions[".js"];',
    [`${tsx}/cli.js`]:
      '#!/usr/bin/env node\nrequire("./loader.js"); process.argv.splice(1, 1); require(process.argv[1]);',
    "tsconfig.base.json": json({ compilerOptions: { paths: { "~words": ["./packages/words/src/index.js"] } } }),
    "packages/cli/package.json": json({ name: "@acme/agent", scripts: { start: "tsx src/cli.ts", ...scripts } }),
    "packages/cli/tsconfig.json": '// Shared.\n{ "extends": "../../tsconfig.base" }',
    "packages/cli/src/cli.ts": 'require("./main.js"); // "~words"',
    "packages/cli/src/main.js": `const { existsSync, readFileSync } = require("node:fs");
const packages = __dirname + "/../../";
console.log(JSON.stringify({
  cwd: process.cwd(),
  args: process.argv.slice(2),
  sibling: require("@acme/tools"),
  leaks: readFileSync(packages + "tools/.env", "utf8").includes("hush"),
  seen: ["web", "words/package.json", "../tsconfig.base.json"].filter((path) => existsSync(packages + path)),
}));`,
    "packages/tools/package.json": json({ name: "@acme/tools" }),
    "packages/tools/index.js": 'module.exports = require("@acme/core");',
    "packages/tools/.env": "KEY=hush",
    "packages/core/index.js": 'module.exports = "core";',
    "packages/words/package.json": "{}",
    "packages/words/src/index.js": "",
    "packages/web/index.js": "",
  });
  link(top, `${modules}/@acme/tools`, "packages/tools");
  link(top, `${manager === "npm" ? "" : "packages/tools/"}node_modules/@acme/core`, "packages/core");
  link(top, "node_modules/@acme/web", "packages/web");
  if (manager === "npm") link(top, "node_modules/.bin/tsx", `${tsx}/cli.js`);
  else link(top, `${modules}/tsx`, tsx);
  for (const program of [`${tsx}/cli.js`, `${modules}/.bin/tsx`]) chmodSync(join(top, program), 0o755);
  return top;
}

async function inSandbox(cwd, line) {
  process.chdir(cwd);
  const station = await openStation({ selector: [], command: commandOf(line) }, { sandbox: "bwrap" });
  try {
    const { stdout, stderr, outcome } = await attempt(station, { prompt: "-p", expect: { exit: 0 } });
    return { name: station.identity.name, said: stdout || stderr || outcome };
  } finally {
    await station.close();
  }
}

for (const [manager, cwd, line] of [
  ["npm", "packages/cli", "tsx src/cli.ts"],
  ["npm", ".", "npm start -w @acme/agent --"],
  ["pnpm", "packages/cli", "npx tsx src/cli.ts"],
  ["pnpm", "packages/cli", "node -r tsx src/cli.ts"],
]) {
  requires("bwrap", "node")(`${line} starts in the workspace, with the siblings that ${manager} linked`, async () => {
    expect(await inSandbox(join(monorepo(manager), cwd), line)).toEqual({
      name: "acme-agent",
      said: `${json({
        cwd: "/case/workspace",
        args: ["--prompt=-p"],
        sibling: "core",
        leaks: false,
        seen: ["words/package.json", "../tsconfig.base.json"],
      })}\n`,
    });
  });
}

requires("bwrap", "python3")("a Python environment starts, with its packages", async () => {
  const cwd = folderOf({ "pyproject.toml": '[project]\nname = "py-agent"', "src/cli.py": "import greeting" });
  Bun.spawnSync(["python3", "-m", "venv", "--without-pip", ".venv"], { cwd });
  const [packages] = new Bun.Glob(".venv/lib/*/site-packages").scanSync({ cwd, dot: true, onlyFiles: false });
  writeFileSync(join(cwd, packages, "greeting.py"), "print('hello')");
  expect(await inSandbox(cwd, ".venv/bin/python src/cli.py")).toEqual({ name: "py-agent", said: "hello\n" });
});

requires("bwrap", "java")("Java starts, and finds its security settings", async () => {
  const cwd = folderOf({ "agent.sh": "java -XshowSettings:security -version 2>&1; echo $?" });
  expect((await inSandbox(cwd, "sh agent.sh")).said).toEndWith("\n0\n");
});

requires("node")("the digest covers a sibling's code, and not its secrets or a package that is not used", async () => {
  const top = monorepo("npm");
  process.chdir(top);
  const open = () =>
    openHarness({ selector: [], command: commandOf("tsx packages/cli/src/cli.ts") }, { sandbox: "none" });
  const harness = await open();
  expect(harness.heldBack).toEqual([`${top}/packages/tools/.env`]);
  for (const path of ["web/index.js", "tools/.env", "tools/run.log"]) writeFileSync(`${top}/packages/${path}`, "A=1");
  await harness.assertSameDigest();
  writeFileSync(`${top}/packages/core/index.js`, "changed");
  expect(harness.assertUnchanged).toThrow("changed during the run (../core/index.js)");
  expect((await open()).identity.digest).not.toBe(harness.identity.digest);
});

test.each([
  ["node --import tsx src/cli.ts", "node --import ./node_modules/tsx/loader.js ./src/cli.ts"],
  ["node --import=tsx src/cli.ts", "node --import ./node_modules/tsx/loader.js ./src/cli.ts"],
  ["npm run -s again --", "tsx ./src/cli.ts --title=a b"],
  ["npm exec -- tsx src/cli.ts", "tsx ./src/cli.ts"],
  ["pnpm --filter agent start", "tsx ./src/cli.ts"],
  ["pnpm tsx src/cli.ts", "tsx ./src/cli.ts"],
  ["yarn start", "tsx ./src/cli.ts"],
  ["bun run bare", "node ./src/main.js"],
  ["bun run src/cli.ts", "bun run ./src/cli.ts"],
])("%s comes down to %s", (line, expected) => {
  const scripts = { again: "npm start -- --title='a b'", bare: "dotenv -e .env -- node src/main" };
  const root = `${monorepo("pnpm", scripts)}/packages/cli`;
  const { adapter } = harnessFromCommand(commandOf(line), root);
  expect(adapter).toMatchObject({ name: "acme-agent", root });
  expect(adapter.command.join(" ").replaceAll(root, ".")).toBe(`${expected} --prompt={{prompt}}`);
});

test("a script's variables are kept, but for the model's address", () => {
  const start = "cross-env MODE=ci OPENAI_BASE_URL=elsewhere NODE_OPTIONS='--import tsx' node src/cli.ts";
  const root = `${monorepo("pnpm", { start })}/packages/cli`;
  expect(harnessFromCommand(commandOf("npm start --"), root).adapter.env).toMatchObject({
    MODE: "ci",
    OPENAI_BASE_URL: "{{url}}/v1",
    NODE_OPTIONS: `--import "${root}/node_modules/tsx/loader.js"`,
    TSX_TSCONFIG_PATH: `${root}/tsconfig.json`,
  });
});

test.each([
  ["npm start", "npm would keep --prompt={{prompt}} for itself"],
  ["npm run gone --", 'there is no script "gone"'],
  ["npm run both --", "more than one plain command (tsc && node dist/cli.js)"],
  ["npm run late --", "more than one plain command (tsc && node dist/cli.js)"],
  ["npm run loop --", "in a circle"],
  ["pnpm --filter gone start", "no package of this monorepo is called gone"],
  ["npx no-such-launcher src/cli.ts", "no-such-launcher is not installed"],
  ["node --import gone src/cli.ts", "gone, after --import, is not installed"],
  ["node --import tsx src/gone.ts", "there is no src/gone.ts"],
  ["tsx watch src/cli.ts", "would never exit"],
])("%s is refused", (line, message) => {
  const scripts = {
    both: "tsc && node dist/cli.js",
    prelate: "tsc",
    late: "node dist/cli.js",
    loop: "npm run loop --",
  };
  expect(() => harnessFromCommand(commandOf(line), `${monorepo("npm", scripts)}/packages/cli`)).toThrow(message);
});

test.each([
  ["node agent.mjs", "agent"],
  ["node index.mjs", "shop"],
  ["node src/agent.mjs", "shop"],
  ["npm start --", "shop"],
])("%s is named %s", (line, name) => {
  const manifest = json({ name: "shop", scripts: { start: "node agent.mjs" } });
  const cwd = folderOf({ "package.json": manifest, "agent.mjs": "", "index.mjs": "", "src/agent.mjs": "" });
  expect(harnessFromCommand(commandOf(line), cwd).adapter.name).toBe(name);
});

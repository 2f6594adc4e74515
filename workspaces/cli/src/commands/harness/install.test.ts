import { afterAll, expect } from "bun:test";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { AGENT, fixture } from "../../testing/cli.ts";
import { fleets } from "../../testing/queue.ts";

const startFleet = fleets();
const scratch = scratchFolders();

const manifest = { name: "tiny-agent", version: "1.0.0", bin: "cli.mjs", scripts: { postinstall: "touch script-ran" } };
const tarball = await new Bun.Archive(
  {
    "package/package.json": JSON.stringify(manifest),
    "package/setup.js": 'require("fs").writeFileSync(__dirname + "/set-up", process.env.HOME);',
    "package/cli.mjs": AGENT,
    "package/acp.mjs": fixture("acp-agent.mjs"),
  },
  { compress: "gzip" },
).bytes();

const registry = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  routes: {
    "/tiny.tgz": new Response(tarball),
    "/tiny-agent": () => {
      const release = (version) => [version, { ...manifest, version, dist: { tarball: `${registry.url}tiny.tgz` } }];
      return Response.json({ versions: Object.fromEntries(["0.9.0", "1.0.0"].map(release)) });
    },
  },
  fetch: () => Response.json({}, { status: 404 }),
});
afterAll(() => registry.stop());

function project(version = "1.0.0") {
  const cwd = scratch({
    "a.yaml": `name: tiny
install: { package: tiny-agent, version: ${version}, run: [node, "{{root}}/node_modules/tiny-agent/setup.js"] }
command: [node, "{{root}}/node_modules/tiny-agent/cli.mjs", "{{prompt}}"]`,
    "cases/c.yaml": 'title: T\nprompt: Go.\nturns: [{ say: tiny }]\nexpect: { stdout: "tiny\\n" }',
  });
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    STANDIN_CACHE: join(cwd, "cache"),
    npm_config_registry: `${registry.url}`,
  };
  const standin = async (...args) => {
    const child = Bun.spawn([process.execPath, join(import.meta.dir, "../../main.ts"), ...args], {
      cwd,
      env,
      stderr: "pipe",
    });
    const [code, out, err] = await Promise.all([child.exited, child.stdout.text(), child.stderr.text()]);
    return { code, text: out + err };
  };
  return { standin, harnesses: join(cwd, "cache/harnesses"), adapter: join(cwd, "a.yaml") };
}

requires("bwrap", "npm")(
  "a harness is installed without its scripts, set up in the sandbox, and refused once changed",
  async () => {
    const { standin, harnesses, adapter } = project();
    const run = () => standin("run", "--harness", "a.yaml");
    expect(await run()).toMatchObject({ code: 3, text: expect.stringContaining("tiny is not installed") });

    expect(await standin("harness", "install", "a.yaml")).toMatchObject({ code: 0 });
    const installed = join(harnesses, readdirSync(harnesses)[0], "node_modules/tiny-agent");
    expect(existsSync(join(installed, "script-ran"))).toBe(false);
    expect(readFileSync(join(installed, "set-up"), "utf8")).toBe("/case/home");
    expect(await run()).toMatchObject({ code: 0 });

    appendFileSync(join(installed, "cli.mjs"), "// changed");
    expect(await run()).toMatchObject({ code: 3, text: expect.stringContaining("has changed since it was installed") });
    await standin("harness", "install", "a.yaml");
    expect(await run()).toMatchObject({ code: 0 });

    writeFileSync(adapter, readFileSync(adapter, "utf8").replace("setup.js", "missing.js"));
    expect(await run()).toMatchObject({ code: 3, text: expect.stringContaining("tiny is not installed") });
    const { text } = await standin("harness", "install", "a.yaml");
    expect(text).toMatch(/the install step failed.*install\.run.*missing\.js.*Cannot find module/s);
    expect(text).not.toMatch(/ at Module|partial-/);
  },
);

requires("bwrap", "npm")("another release is installed and run beside the pinned one", async () => {
  const { standin, adapter } = project();
  writeFileSync(join(dirname(adapter), "standin.yaml"), "harness: [a.yaml, a.yaml@0.9.0]\ncases: cases");
  expect((await standin("run")).text).toContain("run: standin harness install a.yaml@0.9.0");
  expect(await standin("harness", "install", "a.yaml", "a.yaml@0.9.0")).toMatchObject({ code: 0 });
  await standin("run", "--reporter", "json=out.json");
  expect(await Bun.file(join(dirname(adapter), "out.json")).json()).toMatchObject({
    harnesses: [
      { name: "tiny", version: "1.0.0" },
      { name: "tiny@0.9.0", version: "0.9.0" },
    ],
    results: [{ verdict: "pass" }, { verdict: "pass" }],
  });
  expect(await standin("run", "--harness", "pie@1.0.0")).toMatchObject({
    code: 2,
    text: expect.stringContaining('the nearest valid one is "pi"'),
  });
});

requires("bwrap", "npm")("an install that fails says why and leaves nothing", async () => {
  const { standin, harnesses } = project("2.0.0");
  expect(await standin("harness", "install", "a.yaml")).toMatchObject({
    code: 3,
    text: expect.stringMatching(/could not fetch tiny-agent@2.0.0: npm failed.*No matching version/s),
  });
  expect(readdirSync(harnesses)).toEqual([]);
});

requires("bwrap", "npm")(
  "an install whose command is missing is no success, even when it was there before",
  async () => {
    const { standin, adapter } = project();
    const right = readFileSync(adapter, "utf8");
    for (const wrong of [
      right.replace("cli.mjs", "main.mjs"),
      right.replace("command: [node", "command: [tiny-agent"),
    ]) {
      writeFileSync(adapter, wrong);
      expect(await standin("harness", "install", "a.yaml")).toMatchObject({
        code: 3,
        text: expect.stringMatching(
          /which is not there.*programs are: \{\{root\}\}\/node_modules\/tiny-agent\/cli.mjs/s,
        ),
      });
    }
  },
);

requires(
  "bwrap",
  "npm",
  "redis-server",
)("a conversation goes through a bridge, also on a worker, and names it", async () => {
  const { standin, adapter } = project();
  const cwd = dirname(adapter);
  mkdirSync(join(cwd, "own"));
  writeFileSync(join(cwd, "own/cli.mjs"), AGENT);
  writeFileSync(
    join(cwd, "own/a.yaml"),
    `name: tiny
version: 7.0.0
command: [node, "{{root}}/cli.mjs", "{{prompt}}"]
acp:
  install: { package: tiny-agent, version: 1.0.0 }
  command: [node, "{{root}}/node_modules/tiny-agent/acp.mjs"]`,
  );
  writeFileSync(join(cwd, "cases/talk.yaml"), "title: T\nconversation: [{ prompt: Hi., turns: [{ say: Hello. }] }]");
  expect(await standin("harness", "install", "own/a.yaml")).toMatchObject({ code: 0 });
  await using fleet = await startFleet();
  const worker = await fleet.worker({ env: { npm_config_registry: `${registry.url}` } });
  for (const flags of [[], ["--queue", fleet.url]])
    expect(await standin("run", "--harness", "own/a.yaml", ...flags)).toEqual({
      code: 0,
      text: expect.stringMatching(/^tiny 7.0.0\n +ok +c .*\n\ntiny tiny-agent 1.0.0 via acp\n +ok +talk /),
    });
  await worker.says("installing tiny-agent@1.0.0");
});

import { expect } from "bun:test";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findAdapter } from "standin/engine";
import { startModel } from "standin/gateway";
import { installedDigest } from "standin/runner";
import { eventsOf, readTrace } from "standin/trace";
import { parse, stringify } from "yaml";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { PASSING, run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const noSandbox = Bun.which("bwrap") ? [] : ["bwrap"];
const sandboxed = unlessMissing(noSandbox);
const withCodexAndPi = unlessMissing([
  ...noSandbox,
  ...["codex", "pi"].filter((name) => !installedDigest(findAdapter(name).install)),
]);

const LIVE = ["record", "--out", "case.yaml", "--folder", "app", "--prompt", "Mend it."];
const caseIn = (cwd) => parse(readFileSync(join(cwd, "case.yaml"), "utf8"));
const actionsIn = ({ turns }) => turns.map(({ result, say, ...action }) => action);

withCodexAndPi(
  "a session recorded through codex passes on the reference and on pi",
  async () => {
    const cwd = folderOf({
      "app/greet.sh": "#!/bin/sh\n. ./lib/name.sh\necho Helo, $NAME\n",
      "app/lib/name.sh": "NAME=world\n",
      "app/unrelated.txt": "Nobody opens this.\n",
      "model.yaml": stringify({
        turns: [
          { tool: { name: "update_plan", arguments: { plan: [{ step: "Mend", status: "in_progress" }] } } },
          { say: "Looking.", shell: "sed -n '1,200p' greet.sh" },
          { edit: { path: "greet.sh", old: "Helo", new: "Hello" } },
          { write: { path: "NOTES.md", content: "Mended.\n" } },
          { tool: { name: "exec_command", arguments: { cmd: "cat name.sh", workdir: "{{workspace}}/lib" } } },
          { shell: "./greet.sh" },
          { say: "The greeting is mended." },
        ],
      }),
    });
    chmodSync(join(cwd, "app/greet.sh"), 0o755);
    const recorded = await standin(cwd, [...LIVE, "--script", "model.yaml", "--harness", "codex"]);
    expect(recorded).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("update_plan, which has no portable form"),
    });

    const spec = caseIn(cwd);
    expect(spec.turns).toMatchObject([
      { read: "greet.sh" },
      { edit: { path: "greet.sh", new: expect.stringContaining("Hello") } },
      { write: { path: "NOTES.md", content: "Mended.\n" } },
      { read: "lib/name.sh", result: { contains: "NAME=world" } },
      { shell: "./greet.sh", result: { contains: "Hello, world" } },
      { say: "The greeting is mended." },
    ]);
    expect(Object.keys(spec.files)).toEqual(["greet.sh", "lib/name.sh"]);
    const { results } = await run(cwd, ["case.yaml", "--harness", "reference", "--harness", "pi"]);
    expect(results.map(({ verdict }) => verdict)).toEqual(["pass", "pass"]);
  },
  600_000,
);

sandboxed(
  "fixtures keep bytes and modes and follow what a command opens, and what varies is not expected",
  async () => {
    const cwd = folderOf({
      "app/make.sh": "od -An -tx1 data/blob.bin > dump.txt; cat /proc/sys/kernel/random/uuid > id.txt; echo made it\n",
      "app/data/blob.bin": new Uint8Array([0xff, 0, 0xe9]),
      "app/twice.txt": "a\r\nb\r\na\r\n",
      "app/spare.txt": "Unused.\n",
    });
    chmodSync(join(cwd, "app/data/blob.bin"), 0o600);
    const key = `plain-${crypto.randomUUID()}`;
    const everywhere = { path: "twice.txt", old_string: "a", new_string: "c", replace_all: true };
    await using model = await startModel({
      key,
      tools: findAdapter("reference").tools,
      turns: [
        { shell: "sh make.sh" },
        { read: "twice.txt" },
        { tool: { name: "edit", arguments: everywhere } },
        { edit: { path: "twice.txt", old: "absent", new: "x" } },
        { say: `Done, with ${key}.` },
      ],
    });
    const endpoint = ["--url", `${model.url}/v1`, "--model", "m", "--key-variable", "KEY"];
    const { code, stdout } = await standin(cwd, [...LIVE, ...endpoint], { env: { KEY: key } });
    expect(code).toBe(0);
    expect(stdout).toMatch(/id.txt, which varies.*reference +pass.*noop +fail.*hollow +fail/s);
    expect(stdout).toContain("a change to twice.txt that had no effect");

    const spec = caseIn(cwd);
    expect(Object.keys(spec.files)).toEqual(["data/blob.bin", "make.sh", "twice.txt"]);
    expect(spec.files["data/blob.bin"]).toEqual({ hex: "ff00e9", mode: "600" });
    expect(spec.expect).toMatchObject({
      exit: 0,
      files: { "dump.txt": " ff 00 e9\n", "id.txt": { exists: true }, "twice.txt": "c\r\nb\r\nc\r\n" },
      changed: ["dump.txt", "id.txt", "twice.txt"],
    });
    expect(JSON.stringify(spec)).not.toContain(key);
  },
);

sandboxed("a folder's secrets reach no trace, case, terminal or model, unless a file is named", async () => {
  const key = "made-up-for-the-gateway";
  const cwd = folderOf({
    "app/.env": `PASSWORD=made-up-password\nKEY=${key}\n`,
    "app/config.js": `export const key = "sk-made-up-${"a1".repeat(15)}";\n`,
    "app/.gitignore": "local.cfg\n",
    "app/local.cfg": "login made-up-of-no-shape\n",
    "app/test.pem": "named on purpose\n",
  });
  chmodSync(join(cwd, "app/.env"), 0o600);
  const turns = [{ shell: "cat .env local.cfg config.js test.pem | tee all.txt" }, { say: `Done, with ${key}.` }];
  await using model = await startModel({ key, tools: findAdapter("reference").tools, turns });
  const args = [...LIVE, "--include", "test.pem", "--url", model.url, "--model", "m", "--key-variable", "KEY"];
  const { code, stdout, stderr } = await standin(cwd, args, { env: { KEY: key } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/Not copied.*\n.*: config\.js\n/) });
  expect(
    stderr
      .match(/Not copied.*: (.*)/)[1]
      .split(", ")
      .sort(),
  ).toEqual([".env", "local.cfg"]);

  const all = 'export const key = "REDACTED";\nnamed on purpose\n';
  expect(caseIn(cwd).expect.files).toEqual({ "all.txt": all });
  const [traceFile] = new Bun.Glob(".standin/recordings/*/*.jsonl").scanSync({ cwd, dot: true, absolute: true });
  const trace = readTrace(traceFile);
  const files = eventsOf(trace, "files").flatMap(({ changes }) => changes.map(({ after }) => atob(after.content)));
  const bodies = model.requests.map(({ http }) => http.body);
  expect([files.at(-1), bodies.at(-1)]).toEqual([all, expect.stringContaining("named on purpose")]);
  const kept = JSON.stringify([stdout, stderr, caseIn(cwd), trace, files, bodies]);
  expect(kept).not.toMatch(new RegExp(`made-up|${Buffer.from("made-up").toString("hex")}`));
});

sandboxed("a scripted trace becomes a case, with its runs, and without its errors and keys", async () => {
  const [key, shaped] = [`plain-${crypto.randomUUID()}`, `sk-${"a1".repeat(15)}`];
  const cwd = folderOf({
    "source.yaml": stringify({
      title: "Two runs",
      files: { ".env": `A=${key}\nB=${shaped}\n`, "raw.bin": { hex: `ff${Buffer.from(key).toString("hex")}` } },
      runs: [
        { prompt: "Copy.", turns: [{ error: "server" }, { shell: "cp .env copy; wc -l raw.bin" }, { say: "Copied." }] },
        {
          prompt: "Wait.",
          turns: [{ shell: "touch ~/on; sleep 600" }],
          signal: { send: "SIGKILL", when: { file: "{{home}}/on" } },
        },
        { prompt: "Remove.", resume: true, turns: [{ shell: "rm {{workspace}}/copy" }, { say: "Removed." }] },
      ],
    }),
  });
  const { results } = await run(cwd, ["source.yaml"]);
  const args = ["record", results[0].trace, "--out", "case.yaml", "--key-variable", "KEY"];
  const { code, stdout, stderr } = await standin(cwd, args, { env: { KEY: key } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining("the case holds .env") });
  expect(stdout).toContain("an error or a broken reply");

  const { files, runs } = caseIn(cwd);
  const redacted = "A=REDACTED\nB=REDACTED\n";
  expect(files).toEqual({ ".env": redacted, "raw.bin": { hex: `ff${Buffer.from("REDACTED").toString("hex")}` } });
  expect(runs).toMatchObject([
    { expect: { files: { copy: redacted } } },
    { turns: [{ say: "Done." }] },
    { resume: true, expect: { files: { copy: { exists: false } } } },
  ]);
  expect(runs.slice(1).map(actionsIn)).toEqual([[{}], [{ shell: "rm {{workspace}}/copy" }, {}]]);
});

sandboxed("a file is overwritten only when asked, and a case that does not pass is no success", async () => {
  const cwd = folderOf({ "source.yaml": PASSING, "case.yaml": "mine" });
  const { results } = await run(cwd, ["source.yaml"]);
  const args = ["record", results[0].trace, "--out", "case.yaml"];
  expect(await standin(cwd, args)).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  expect(caseIn(cwd)).toBe("mine");

  const forced = await standin(cwd, [...args, "--force", "--harness", "noop"]);
  expect(forced).toMatchObject({ code: 1, stdout: expect.stringMatching(/reference +pass.*noop +fail/s) });
  expect(caseIn(cwd).turns).toEqual([{ say: "Hello." }]);
});

sandboxed("a model that fails leaves no case", async () => {
  const cwd = folderOf({ "app/a.txt": "a", "model.yaml": "turns: [{ read: a.txt }]" });
  const { code, stderr } = await standin(cwd, [...LIVE, "--script", "model.yaml"]);
  expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringContaining("the model failed") });
  expect(existsSync(join(cwd, "case.yaml"))).toBe(false);
});

sandboxed("a scripted trace keeps its captures and jobs, whose values differ each time", async () => {
  const turns = [
    { shell: "echo made $(mktemp note-XXXXXX)", capture: { note: "made (\\S+)" } },
    { write: { path: "{{note}}", content: "heron\n" } },
    { shell: "cat {{note}} && rm {{note}}" },
    { startJob: { name: "server", command: "sleep 60" } },
    { stopJob: "server" },
  ];
  const spec = { title: "T", prompt: "Go.", turns: [...turns, { say: "Done." }] };
  const cwd = folderOf({ "cases/c.yaml": stringify(spec) });
  const { results } = await run(cwd, []);
  expect(await standin(cwd, ["record", results[0].trace, "--out", "case.yaml"])).toMatchObject({ code: 0 });
  expect(actionsIn(caseIn(cwd))).toEqual([...turns, {}]);
});

import { expect, test } from "bun:test";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { OWN_PROCESS, run, standin } from "../../testing/cli.ts";
import { template } from "./new.ts";

const folderOf = scratchFolders();

function schemaTitleOf(file) {
  const [, way] = /^# yaml-language-server: \$schema=(.*)\n/.exec(readFileSync(file, "utf8"));
  return JSON.parse(readFileSync(join(dirname(file), way), "utf8")).title;
}

test("a new case passes on the reference and on a new adapter, and fails on hollow", async () => {
  const cwd = folderOf();
  for (const words of [["shell/loud"], ["defaults"], ["adapter"]]) {
    const { code, stdout } = await standin(cwd, ["new", ...words]);
    expect([code, stdout.includes("in place of the shipped suite")]).toEqual([0, words[0] === "shell/loud"]);
  }
  const files = ["cases/shell/loud.yaml", "cases/_defaults.yaml", "my-agent.yaml"];
  expect(files.map((file) => schemaTitleOf(join(cwd, file)))).toEqual([
    "Standin case",
    "Standin defaults",
    "Standin adapter",
  ]);
  const { results } = await run(
    cwd,
    ["reference", "my-agent.yaml", "hollow"].flatMap((name) => ["--harness", name]),
  );
  expect(Object.fromEntries(results.map(({ harness, verdict }) => [harness, verdict]))).toEqual({
    reference: "pass",
    "my-agent": "pass",
    hollow: "fail",
  });
});

test("an adapter made from a command still runs when its repository has moved", async () => {
  const cwd = folderOf({
    "package.json": "{}",
    "my src/a.mjs": template("example-agent.mjs"),
    "cases/a.yaml": template("case.yaml"),
  });
  const made = await standin(
    cwd,
    ["new", "adapter", "config/mine.yaml", "--", "node", "my src/a.mjs", "{{prompt}}"],
    OWN_PROCESS,
  );
  expect(made).toMatchObject({ code: 0, stdout: expect.stringContaining("matched") });
  expect(readFileSync(join(cwd, "config/mine.yaml"), "utf8")).not.toContain(cwd);
  const moved = folderOf();
  cpSync(cwd, moved, { recursive: true });
  expect((await run(moved, ["--harness", "config/mine.yaml"])).verdicts).toEqual({ a: "pass" });
});

test("an adapter for a monorepo's script finds the hoisted loader and the shared settings after a move", async () => {
  const cwd = folderOf({
    "package.json": '{ "workspaces": ["packages/*"] }',
    "tsconfig.json": "{}",
    "node_modules/tsx/index.js": 'require("node:fs").readFileSync(process.env.TSX_TSCONFIG_PATH);',
    "packages/cli/package.json": '{ "name": "cli", "scripts": { "start": "node -r tsx a.mjs" } }',
    "packages/cli/a.mjs": template("example-agent.mjs"),
    "cases/a.yaml": template("case.yaml"),
  });
  const command = ["npm", "start", "-w", "cli", "--", "--prompt={{prompt}}"];
  expect((await standin(cwd, ["new", "adapter", "mine", "--", ...command], OWN_PROCESS)).code).toBe(0);
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).not.toContain(cwd);
  const moved = folderOf();
  cpSync(cwd, moved, { recursive: true });
  expect((await run(moved, ["--harness", "mine.yaml"])).verdicts).toEqual({ a: "pass" });
});

test("nothing is overwritten, nor written through a link, nor for a command that cannot start", async () => {
  const cwd = folderOf({ "cases/first.yaml": "mine" });
  symlinkSync("elsewhere", join(cwd, "my-agent.yaml"));
  const refusals = [[], ["adapter"], ["adapter", "b", "--", "node", "gone.mjs", "{{prompt}}"]];
  const ended = await Promise.all(refusals.map((words) => standin(cwd, ["new", ...words])));
  expect(ended.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(ended[0].stderr).toBe("error: cases/first.yaml exists already, and was left as it is\n");
  expect(readFileSync(join(cwd, "cases/first.yaml"), "utf8")).toBe("mine");
  expect([readdirSync(cwd).sort(), existsSync(join(cwd, "elsewhere"))]).toEqual([["cases", "my-agent.yaml"], false]);
});

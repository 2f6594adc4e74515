import { expect } from "bun:test";
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { run } from "../../../cli/src/testing/cli.ts";
import { damageFiles } from "./damage.ts";
import { observe } from "./observe.ts";
import { packWorkspace } from "./pack.ts";

const scratch = scratchFolders();
const test = requires("mkfifo");
const PRIVATE = "not the harness's to show";

const oddFiles = (beyond) =>
  `ln -s ${beyond}/private file; ln -s ${beyond} folder; ln -s file chain; ln -s /dev/zero device; ln -s loop loop; mkfifo pipe; ln -s pipe to-pipe; echo own > plain; ln -s plain inner`;
const ODD = ["file", "folder", "folder/private", "chain", "device", "loop", "pipe", "to-pipe"];

function oddWorkspace() {
  const beyond = scratch({ private: PRIVATE });
  const workspace = join(scratch({ "workspace/.keep": "" }), "workspace");
  expect(Bun.spawnSync(["sh", "-ec", oddFiles(beyond)], { cwd: workspace }).exitCode).toBe(0);
  return { beyond, workspace };
}

test("observing follows a link inside, and reads no link out, pipe or device", () => {
  const { workspace } = oddWorkspace();
  for (const idle of [true, false]) {
    expect(observe(join(workspace, "inner"), dirname(workspace), idle).content).toBe(btoa("own\n"));
    expect(ODD.filter((path) => observe(join(workspace, path), dirname(workspace), idle)?.hash !== undefined)).toEqual(
      [],
    );
  }
});

test("packing takes no link out, pipe or device", () => {
  const { workspace } = oddWorkspace();
  const pack = (folder) => packWorkspace(join(workspace, folder), { exclude: [".keep"], maxBytes: 1e6, maxFiles: 100 });
  expect(pack("").skipped).toEqual(["chain", "device", "file", "folder", "loop", "pipe"]);
  expect(pack("folder").files).toEqual([]);
});

test("damage reaches no link out, pipe or device", () => {
  const { beyond, workspace } = oddWorkspace();
  for (const path of [...ODD, "loop/*", "folder/*", "plain/*", "absent/*", "../*"])
    expect([path, damageFiles(workspace, path, "empty")]).toEqual([path, 0]);
  damageFiles(workspace, "**", "empty");
  expect([join(beyond, "private"), join(workspace, "plain")].map((file) => readFileSync(file, "utf8"))).toEqual([
    PRIVATE,
    "",
  ]);
});

test.each([
  ["kept/*.jsonl", 1],
  ["./linked/**/*.jsonl", 2],
  ["*/a.{json,jsonl}", 1],
  ["linked/a.jsonl", 1],
])("damage finds the read-only files of %s", (glob, count) => {
  const home = scratch({ "kept/a.jsonl": "one\n", "kept/.deep/b.jsonl": "two\n" });
  Bun.spawnSync(["sh", "-ec", "ln -s kept linked; ln -s loop.jsonl kept/loop.jsonl; chmod 400 kept/a.jsonl"], {
    cwd: home,
  });
  expect(damageFiles(home, glob, "empty")).toBe(count);
  expect(readFileSync(join(home, "kept/a.jsonl"), "utf8")).toBe("");
  expect(statSync(join(home, "kept/a.jsonl")).mode & 0o777).toBe(0o400);
});

test("with no sandbox to stop it, what lies behind a link still stays out of the trace", async () => {
  const files = Object.fromEntries(ODD.map((path) => [path, { contains: "harness's" }]));
  const turns = [{ shell: oddFiles(scratch({ private: PRIVATE })) }, { say: "Done." }];
  const cwd = scratch({ "cases/a.yaml": JSON.stringify({ title: "T", prompt: "P", turns, expect: { files } }) });
  const { results } = await run(cwd, ["--sandbox", "none"]);
  expect([results[0].verdict, results[0].failures.length]).toEqual(["fail", ODD.length]);
  const trace = readFileSync(join(cwd, results[0].trace), "utf8");
  expect(trace).toContain(btoa("own\n"));
  expect(trace).not.toContain(btoa(PRIVATE));
});

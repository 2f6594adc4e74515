import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { PASSING, standin } from "../../testing/cli.ts";

const scratch = scratchFolders();
const cwd = scratch({
  "cases/mine/a.yaml": PASSING,
  "otter.yaml": "name: otter\ncommand: [otter]\n",
  "otter/main.py": "",
});

test.each([
  ["list mine/a", /^error: there is no mine\/a; did you mean cases\/mine\/a.yaml\?\n$/],
  ["list cases/recovery", /did you mean \/.*\/cases\/recovery\?\n$/],
  ["list .", /^error: this is an adapter, not a case;.*\n --> otter.yaml\s*$/],
  ["check --harness otter", /give the adapter's whole path: otter.yaml/],
  ["check --harness HOLLOW", /the nearest valid one is "hollow"/],
  ["check -- node agent.mjs {{prompt}}", /check takes no command after --/],
  ["check --suite --tasks", /cannot be used with/],
  ["check --tasks --harness noop", /cannot be used with/],
])("standin %s is refused with its cause", async (words, cause) => {
  expect(await standin(cwd, words.split(" "))).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

const blocked = scratch({ ".standin": "", file: "", "cases/a.yaml": PASSING });

test.each(["new case b", "schema", "check --suite", "harness coverage", "harness freeze cases --out file"])(
  "standin %s takes a place that cannot be written for bad usage, as run does",
  async (words) => {
    const { code, stderr } = await standin(blocked, words.split(" "));
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .* cannot be written/)]);
  },
);

test("replay takes a damaged results.json for an invalid file", async () => {
  const { code, stderr } = await standin(scratch({ "out/results.json": '{ "format": 2 }' }), ["replay", "out"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("is damaged, or comes from a newer Standin")]);
  expect(stderr).toContain("out/results.json");
});

import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findAdapter } from "standin/engine";
import { installedDigest } from "standin/runner";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { run } from "../../testing/cli.ts";

const folderOf = scratchFolders();

/** Its output has a time and a random name, and is so long that some harnesses spill it to a temporary file. */
const RESTLESS = `title: T
prompt: Go.
turns:
  - shell: seq 1 3000; date; mktemp; pwd
  - write: { path: a.txt, content: "one\\n" }
  - say: Done.
expect: { snapshot: true }
`;

test("a snapshot is written by --update, holds from run to run and without a sandbox, and tells a change", async () => {
  const cwd = folderOf({ "cases/a.yaml": RESTLESS });
  const file = join(cwd, "snapshots/sessions/reference/a.txt");
  expect((await run(cwd, ["--update"])).code).toBe(0);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  expect((await run(cwd, ["--repeat", "2"])).results[0].attempts).toEqual(["pass", "pass"]);
  expect((await run(cwd, ["--sandbox", "none"])).verdicts).toEqual({ a: "pass" });
  writeFileSync(join(cwd, "cases/a.yaml"), RESTLESS.replace("one", "two"));
  expect(await run(cwd)).toMatchObject({ code: 1, message: expect.stringContaining("differs from its snapshot") });
});

for (const name of ["codex", "pi"]) {
  const missing = [
    ...(Bun.which("bwrap") ? [] : ["bwrap"]),
    ...(installedDigest(findAdapter(name).install) ? [] : [`standin harness install ${name}`]),
  ];
  unlessMissing(missing)(`a second run on ${name} meets the snapshot of the first`, async () => {
    const args = ["--harness", name, "--sandbox", "bwrap", "--update", "--repeat", "2"];
    const { results, message } = await run(folderOf({ "cases/a.yaml": RESTLESS }), args);
    expect([results[0].attempts, message]).toEqual([["pass", "pass"], undefined]);
  });
}

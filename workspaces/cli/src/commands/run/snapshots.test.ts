import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { RESTLESS } from "../../../../engine/src/testing/cases.ts";
import { run } from "../../testing/cli.ts";

const folderOf = scratchFolders();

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

import { expect, test } from "bun:test";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, standin } from "../../testing/cli.ts";

const scratch = scratchFolders();
const ends = (code, text) => ({ code, stdout: expect.stringMatching(text) });

test("with --baseline, what changed is told and sets the exit code", async () => {
  const cwd = scratch({ "cases/good.yaml": PASSING, "cases/bad.yaml": FAILING });
  const run = (...args) => standin(cwd, ["run", "--baseline", ...args]);
  const write = (id, source) => writeFileSync(join(cwd, `cases/${id}.yaml`), source);
  expect((await run()).code).toBe(2);
  expect((await run("--update")).code).toBe(0);
  expect(await run()).toMatchObject(ends(0, /No change from the baseline/));
  expect(await run("cases/good.yaml")).toMatchObject(ends(0, /1 of its cases not selected/));

  for (const [id, source] of Object.entries({ bad: PASSING, fresh: FAILING, good: FAILING })) write(id, source);
  expect(await run()).toMatchObject(ends(1, /bad .* fail -> pass\n.*fresh .* new -> fail\n.*good .* pass -> fail/));

  for (const id of ["bad", "fresh"]) rmSync(join(cwd, `cases/${id}.yaml`));
  write("good", PASSING);
  const lacking = await run();
  expect(lacking).toMatchObject(ends(1, /1 case that this run lacks: bad/));
  expect(lacking.stdout).not.toContain("No change");

  write("bad", PASSING.replace("exit: 0", "stdout: Goodbye."));
  expect(await run()).toMatchObject(ends(1, /fail -> fail, in another way.*now: /s));
});

import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, run, standin } from "../../testing/cli.ts";

const scratch = scratchFolders();

/** Its case fails as many times as `failNext` says. The count is outside the session, so there is no sandbox. */
function unsteady() {
  const count = join(scratch(), "count");
  const shell = `n=$(cat ${count}); echo $((n - 1)) > ${count}; [ $n -gt 0 ] || touch made`;
  const source = `title: T\nprompt: Go.\nturns: [{ shell: '${shell}' }, { say: Done. }]\nexpect: { files: { made: "" } }\n`;
  const cwd = scratch({ "cases/a.yaml": source });
  const failing = (times, ...flags) => {
    writeFileSync(count, `${times}`);
    return run(cwd, ["--sandbox", "none", ...flags]);
  };
  return { cwd, failing };
}

test("a case that passes on a retry is flaky, and fails the run only with --strict", async () => {
  const { cwd, failing } = unsteady();
  expect(await failing(1, "--retries", "3", "--out", "out")).toMatchObject({
    code: 0,
    results: [{ verdict: "flaky", attempts: ["fail", "pass"], retried: true }],
  });
  expect(await standin(cwd, ["report", "out"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/FLAKY.*only on a retry/s),
  });
  expect((await failing(1, "--retries", "1", "--strict")).code).toBe(1);
  expect(await failing(2, "--retries", "1")).toMatchObject({
    code: 1,
    results: [{ verdict: "fail", attempts: ["fail", "fail"] }],
  });
  expect(await failing(1, "--repeat", "2")).toMatchObject({ code: 1, verdicts: { a: "flaky" } });
});

test("a pass and a known failure run once", async () => {
  const cwd = scratch({ "cases/good.yaml": PASSING, "cases/bad.yaml": FAILING });
  await run(cwd, ["--baseline", "--update"]);
  const { code, results } = await run(cwd, ["--baseline", "--retries", "2"]);
  expect([code, results.map(({ attempts }) => attempts)]).toEqual([0, [["fail"], ["pass"]]]);
  expect((await run(cwd, ["--retries", "1", "--repeat", "2"])).code).toBe(2);
});

test("a retry keeps a baseline's pass green, and cannot show that a flaky case is steady", async () => {
  const { cwd, failing } = unsteady();
  const stored = () => JSON.parse(readFileSync(join(cwd, "snapshots/baselines/reference.json"), "utf8")).verdicts.a;
  await failing(0, "--baseline", "--update");
  expect((await failing(1, "--baseline", "--retries", "1")).code).toBe(0);
  expect((await failing(2, "--baseline", "--retries", "1")).code).toBe(1);
  for (const times of [1, 2]) {
    await failing(times, "--baseline", "--update", "--retries", "1");
    expect(stored()).toBe("flaky");
  }
});

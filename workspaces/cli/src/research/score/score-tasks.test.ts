import { expect } from "bun:test";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLE_BUILDER } from "standin/benchmark";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { DONE, FIX, TINY } from "../../../../tasks/src/testing/tiny.ts";
import { PASSING, standin } from "../../testing/cli.ts";
import { reported } from "../testing/studies.ts";

const folderOf = scratchFolders();
const withSandbox = requires("bwrap");
const SCORE = ["score", "study.yaml"];

withSandbox("a build from the seed is scored on tasks, at the cost of its executor's tokens", async () => {
  const usage = { input: 100, output: 10 };
  const cwd = folderOf({
    "tasks/tiny.yaml": TINY,
    "executor.yaml": JSON.stringify({ turns: [FIX, DONE].map((turn) => ({ ...turn, usage })) }),
    "creator.yaml": "turns: [{ shell: touch SUBMIT }, { say: Done. }]\n",
    "broken/src/main.ts": "process.exit(1);\n",
    "cases/a.yaml": PASSING,
    "study.yaml": `tasks: tasks
executor: { script: executor.yaml }
models: { m: { script: creator.yaml, builder: ${EXAMPLE_BUILDER}, builds: 1, start: seed } }
candidates: [hollow, { folder: broken }]
`,
  });
  const { code, report } = await reported(cwd, SCORE);
  expect([code, report.suite.tasks, report.candidates]).toMatchObject([
    0,
    { level: "H0", executor: "executor.yaml" },
    [
      { name: "m-1", rate: 100, episodes: { tokens: 220, claimed: 1 } },
      { name: "hollow", rate: 0, episodes: { tokens: 220, claimed: 1 } },
      { name: "broken", rate: 0, errors: 0, episodes: { tokens: 0, claimed: 0 } },
    ],
  ]);
  const again = await standin(cwd, [...SCORE, "--reporter", "junit=junit.xml"]);
  expect(again.stdout).toContain("Executor tokens");
  expect(again.stderr).toContain("3 done, 0 to run");
  expect(await Bun.file(join(cwd, "junit.xml")).text()).toContain("requirements do not hold: doubles");

  await standin(cwd, ["run", "--out", "ran"]);
  expect(await standin(cwd, ["report", "study.yaml", "ran"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("on tasks and on cases are not mixed"),
  });
  const digest = async () => (await standin(cwd, [...SCORE, "--dry-run"])).stdout.match(/sha256:\w+/)[0];
  appendFileSync(join(cwd, "study.yaml"), "level: H1\n");
  expect(await digest()).not.toBe(report.suite.digest);
});

withSandbox("an executor without its key is refused before the first build", async () => {
  const cwd = folderOf({
    "creator.yaml": "turns: [{ say: Done. }]\n",
    "study.yaml": `tasks: shipped
executor: { url: "http://127.0.0.1:1/v1", model: x, keyVariable: UNSET_KEY }
models: { m: { script: creator.yaml, builder: ${EXAMPLE_BUILDER} } }
`,
  });
  expect(await standin(cwd, SCORE)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/UNSET_KEY[\s\S]*study.yaml:2/),
  });
  expect(existsSync(join(cwd, ".standin/studies/study/builds"))).toBe(false);
});

import { expect, test } from "bun:test";
import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLE_BUILDER, EXAMPLE_UPSTREAM } from "standin/benchmark";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { filesOf, PASSING, standin } from "../../testing/cli.ts";
import { journalOf, reported } from "../testing/studies.ts";

const folderOf = scratchFolders();
const withSandbox = requires("bwrap");
const SCORE = ["score", "study.yaml"];

withSandbox("one command takes a study from build to page, and builds nothing twice", async () => {
  const cwd = folderOf({
    "idle.yaml": "turns: [{ say: Done., times: forever }]\n",
    "study.yaml": `cases: ${JSON.stringify(filesOf(["files/write-creates-folders", "shell/both-streams-reach-the-model"]))}
builder: ${EXAMPLE_BUILDER}
builds: 1
candidates: [reference, { mutant: shell-drops-stderr }]
models:
  able: { script: ${EXAMPLE_UPSTREAM} }
  idle: { script: idle.yaml, limits: { reminders: 0, submissions: 1 } }
`,
  });
  const { code, rates, report } = await reported(cwd, [...SCORE, "--reporter", "html=page.html"]);
  expect([code, rates]).toEqual([0, { "able-1": 100, reference: 100, "shell-drops-stderr": 50, "idle-1": 0 }]);
  expect(report.entrants.map(({ kind, rank }) => `${rank} ${kind}`)).toEqual([
    "1 scripted",
    "1 reference",
    "3 mutant",
    "4 scripted",
  ]);
  expect(report.candidates).toMatchObject([
    { cost: { submissions: 2 }, builder: expect.stringMatching(/^\S+ \S+$/) },
    {},
    {},
    { state: "form-failed" },
  ]);
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  for (const words of ["failed the form check", "No model built it", '"cells":[0,0,1]']) expect(page).toContain(words);

  const folder = join(cwd, ".standin/studies/study");
  const built = () => ["able", "idle"].map((name) => statSync(join(folder, "builds", name, "1/trace.jsonl")).mtimeMs);
  const junit = async () => (await standin(cwd, ["report", "study.yaml", "--reporter", "junit"])).stdout;
  expect(await junit()).toContain("both-streams-reach-the-model.yaml:");
  rmSync(join(journalOf(cwd), "../traces"), { recursive: true });
  expect(await junit()).toContain('<failure message="the trace that explains this verdict is gone');

  const before = built();
  rmSync(join(folder, "study.json"));
  const again = await reported(cwd, SCORE);
  expect([again.report, built(), again.stderr]).toEqual([report, before, expect.stringContaining("0 to run")]);

  appendFileSync(join(cwd, "study.yaml"), "limits: { time: 1h }\n");
  expect(await standin(cwd, SCORE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("another model, builder"),
  });
});

withSandbox("a build that the endpoint ended is not the model's failure, and is tried again", async () => {
  const cwd = folderOf({
    "cases/a.yaml": PASSING,
    "down.yaml": "turns: [{ error: auth, times: forever }]\n",
    "study.yaml": `cases: cases\nbuilder: ${EXAMPLE_BUILDER}\nbuilds: 1\nmodels: { m: { script: down.yaml } }\n`,
  });
  const trace = join(cwd, ".standin/studies/study/builds/m/1/trace.jsonl");
  const { code, report } = await reported(cwd, SCORE);
  expect([code, report.entrants, report.candidates]).toMatchObject([
    3,
    [{ mean: null, incomplete: true }],
    [{ state: "unbuilt" }],
  ]);
  rmSync(trace);
  await standin(cwd, SCORE);
  expect(statSync(trace).size).toBeGreaterThan(0);
});

withSandbox("a missing key is refused at its model before any work, unless nothing is to be built", async () => {
  const cwd = folderOf({
    "cases/a.yaml": PASSING,
    "study.yaml": `cases: cases\ncandidates: [hollow]\nmodels:\n  m: { url: "http://127.0.0.1:1/v1", model: x, keyVariable: UNSET_KEY }\n`,
  });
  expect(await standin(cwd, SCORE)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/UNSET_KEY[\s\S]*study.yaml:4/),
  });
  expect((await standin(cwd, [...SCORE, "--dry-run"])).stdout).toContain("m-3     to build");
  expect(await reported(cwd, [...SCORE, "--no-build"])).toMatchObject({ code: 3, rates: { hollow: 100, "m-1": null } });
});

test("a queue that cannot be used is refused before the first build", async () => {
  const cwd = folderOf({
    "cases/a.yaml": PASSING,
    "study.yaml": `cases: cases\nbuilder: ${EXAMPLE_BUILDER}\nmodels: { m: { script: ${EXAMPLE_UPSTREAM} } }\n`,
  });
  const gone = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data() {} } });
  const queue = `redis://127.0.0.1:${gone.port}`;
  gone.stop(true);
  for (const [flags, code, words] of [
    [["--queue", queue], 3, "cannot be used"],
    [["--queue-timeout", "1s"], 2, "needs --queue"],
  ]) {
    expect(await standin(cwd, [...SCORE, ...flags])).toMatchObject({ code, stderr: expect.stringContaining(words) });
  }
  expect(existsSync(join(cwd, ".standin"))).toBe(false);
});

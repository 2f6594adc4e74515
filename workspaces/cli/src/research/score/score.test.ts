import { expect, test } from "bun:test";
import { appendFileSync, chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { untilIn } from "../../../../../scripts/testing/waiting.ts";
import { FAILING, filesOf, PASSING, standin, start } from "../../testing/cli.ts";
import { fleets } from "../../testing/queue.ts";
import { journalOf, linesOf, notedCase, reported } from "../testing/studies.ts";

const folderOf = scratchFolders();
const startFleet = fleets();
const SCORE = ["score", "study.yaml", "--sandbox", "none", "-j", "2"];
const STUDY = "cases: cases\ncandidates: [hollow]\n";

/** Of its three cases, `c` waits until the gate is opened. */
function gatedStudy() {
  const notes = folderOf();
  const cwd = folderOf({
    "study.yaml": STUDY,
    "cases/a.yaml": notedCase(notes, "a"),
    "cases/b.yaml": notedCase(notes, "b"),
    "cases/c.yaml": notedCase(notes, "c", "until [ -e gate ]; do sleep 0.05; done"),
  });
  const runs = () => linesOf(join(notes, "runs")).sort().join("");
  const stall = async () => {
    const started = start(cwd, SCORE);
    await Promise.all([started.says("[2/3]"), untilIn(notes, () => runs() === "abc")]);
    return started;
  };
  return { cwd, runs, stall, open: () => writeFileSync(join(notes, "gate"), "") };
}

test("after SIGKILL and a torn line, a study goes on with only what was under way", async () => {
  const { cwd, runs, stall, open } = gatedStudy();
  const { child, ended } = await stall();
  child.kill("SIGKILL");
  await ended;
  appendFileSync(
    journalOf(cwd),
    linesOf(journalOf(cwd))[0]
      .replace(/"case":"."/, '"case":"c"')
      .slice(0, -9),
  );
  const halfway = await reported(cwd, ["report", "study.yaml"]);
  expect([halfway.code, halfway.report.candidates]).toMatchObject([3, [{ passed: 2, missing: 1, incomplete: true }]]);

  open();
  expect(await reported(cwd, SCORE)).toMatchObject({ code: 0, rates: { hollow: 100 }, report: { incomplete: false } });
  expect(
    linesOf(journalOf(cwd))
      .map((line) => JSON.parse(line).case)
      .sort(),
  ).toEqual(["a", "b", "c"]);
  expect((await reported(cwd, SCORE)).stderr).toContain("3 done, 0 to run");
  expect(runs()).toBe("abcc");
});

test("a second score in the same folder is refused, and an interrupt stores no verdict", async () => {
  const { cwd, runs, stall } = gatedStudy();
  const { child, ended } = await stall();
  expect(await standin(cwd, SCORE)).toMatchObject({ code: 2, stderr: expect.stringContaining("another Standin") });
  child.kill("SIGINT");
  expect([(await ended).code, linesOf(journalOf(cwd)).length, runs()]).toEqual([130, 2, "abc"]);
});

test("an error runs again, and a failure does not", async () => {
  const notes = folderOf();
  const cwd = folderOf({
    "study.yaml": STUDY,
    "cases/a.yaml": notedCase(notes, "a").replace("exit: 0", "exit: 9"),
    "cases/b.yaml": notedCase(notes, "b", "test -e mended"),
  });
  expect(await reported(cwd, SCORE)).toMatchObject({
    code: 3,
    report: { candidates: [{ errors: 1, incomplete: true }] },
  });
  writeFileSync(join(notes, "mended"), "");
  expect(await reported(cwd, SCORE)).toMatchObject({ code: 0, rates: { hollow: 50 } });
  expect(linesOf(join(notes, "runs")).sort()).toEqual(["a", "b", "b"]);
});

test("a report says that a candidate ran unconfined, also where only its traces know", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING, "study.yaml": "cases: cases\ncandidates: [reference]\n" });
  const { report } = await reported(cwd, SCORE);
  expect(report).toMatchObject({ candidates: [{ unconfined: true }], notes: [expect.stringMatching(/^Unconfined: /)] });
  writeFileSync(journalOf(cwd), readFileSync(journalOf(cwd), "utf8").replace('"unconfined":true,', ""));
  const formats = ["junit", "csv", "html", "markdown", "list"];
  await standin(cwd, ["report", "study.yaml", ...formats.flatMap((name) => ["--reporter", `${name}=${name}.txt`])]);
  for (const name of formats)
    expect(readFileSync(join(cwd, `${name}.txt`), "utf8")).toMatch(/Unconfined: |unconfined.*true/s);
});

test("a changed fixture is a changed suite, and a comment is not", async () => {
  const source = `${PASSING}files: { a.txt: { from: fixtures/a.txt } }\n`;
  const cwd = folderOf({ "study.yaml": STUDY, "cases/a.yaml": source, "cases/fixtures/a.txt": "1" });
  const first = await reported(cwd, SCORE);
  writeFileSync(join(cwd, "cases/a.yaml"), `# A comment.\n${source}`);
  expect((await reported(cwd, SCORE)).stderr).toContain("1 done, 0 to run");
  writeFileSync(join(cwd, "cases/fixtures/a.txt"), "2");
  const { stderr, report } = await reported(cwd, SCORE);
  expect(stderr).toContain(`The suite has changed from ${first.report.suite.digest} to ${report.suite.digest}`);
  expect(stderr).toContain("0 done, 1 to run");
});

test("a candidate whose adapter has changed is scored again, alone", async () => {
  const adapter = (code) => `name: mine\nroot: mine\ncommand: [sh, -c, "exit ${code}"]\n`;
  const cwd = folderOf({
    "study.yaml": "cases: cases\ncandidates: [hollow, mine.yaml]\n",
    "cases/a.yaml": FAILING,
    "mine.yaml": adapter(1),
    "mine/empty": "",
  });
  await reported(cwd, SCORE);
  writeFileSync(join(cwd, "mine.yaml"), adapter(2));
  expect((await reported(cwd, SCORE)).stderr).toMatch(/mine has changed.*\n.*1 done, 1 to run/);
});

test("a folder is frozen and scored, and a frozen one that was altered is refused at its line", async () => {
  const cwd = folderOf({
    "study.yaml": "cases: cases\ncandidates: [{ folder: mine }]\n",
    "cases/a.yaml": PASSING,
    "mine/src/main.ts": "process.exit(1);\n",
  });
  const { report } = await reported(cwd, SCORE);
  expect(report.candidates).toMatchObject([{ name: "mine", rate: 0, errors: 0, size: { lines: 1, modules: 1 } }]);

  const store = join(cwd, ".standin/studies/study/frozen");
  const frozen = join(store, readdirSync(store)[0]);
  writeFileSync(join(cwd, "other.yaml"), `cases: cases\ncandidates:\n  - ${frozen}\n`);
  chmodSync(join(frozen, "files/src/main.ts"), 0o644);
  writeFileSync(join(frozen, "files/src/main.ts"), readFileSync(join(cwd, "study.yaml")));
  expect(await standin(cwd, ["score", "other.yaml"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/changed[\s\S]*other.yaml:3/),
  });
});

test("results are never frozen into a candidate", async () => {
  const cwd = folderOf({
    "study.yaml": "cases: cases\ncandidates: [{ folder: . }]\n",
    "cases/a.yaml": PASSING,
    "src/main.ts": "",
  });
  expect(await standin(cwd, [...SCORE, "--out", "out"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("would be frozen with this folder"),
  });
});

requires("redis-server")("on a queue, a worker fetches the frozen candidates and scores them", async () => {
  await using fleet = await startFleet();
  const worker = await fleet.worker();
  const [file] = filesOf(["shell/both-streams-reach-the-model"]);
  const cwd = folderOf({ "study.yaml": `cases: ${file}\ncandidates: [reference, { mutant: shell-drops-stderr }]\n` });
  const { code, stdout } = await fleet.client(cwd, ["score", "study.yaml", "--reporter", "csv-cases"]).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('"must","pass","fail"')]);
  expect(readdirSync(worker.cache)).not.toEqual([]);
});

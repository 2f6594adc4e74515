import { expect, test } from "bun:test";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { untilIn } from "../../../../../scripts/testing/waiting.ts";
import { filesOf, PASSING, standin, start } from "../../testing/cli.ts";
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

requires("redis-server")("on a queue, a worker fetches the frozen candidates and scores them", async () => {
  await using fleet = await startFleet();
  const worker = await fleet.worker();
  const [file] = filesOf(["shell/both-streams-reach-the-model"]);
  const cwd = folderOf({ "study.yaml": `cases: ${file}\ncandidates: [reference, { mutant: shell-drops-stderr }]\n` });
  const { code, stdout } = await fleet.client(cwd, ["score", "study.yaml", "--reporter", "csv-cases"]).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('"must","pass","fail"')]);
  expect(readdirSync(worker.cache)).not.toEqual([]);
});

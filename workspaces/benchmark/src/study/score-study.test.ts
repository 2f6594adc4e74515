import { expect, test } from "bun:test";
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING } from "../../../engine/src/testing/cases.ts";
import { loadStudy } from "./load-study.ts";
import { readScores } from "./read-scores.ts";
import { analyse } from "./report/analyse.ts";
import { scoreStudy } from "./score-study.ts";
import { linesOf, notedCase } from "./testing/notes.ts";

const folderOf = scratchFolders();
const STUDY = "cases: cases\ncandidates: [hollow]\n";

/** Scores a project's study, and gives its report and all that was said on the way. */
async function scored(project, { file = "study.yaml", out = ".standin/study" } = {}) {
  const [folder, said] = [join(project, out), []];
  mkdirSync(folder, { recursive: true });
  await scoreStudy({
    ...{ study: loadStudy(join(project, file)), folder, outputs: [folder], sandbox: "none", builders: 0 },
    abort: new AbortController().signal,
    place: async (stations) => stations,
    say: (line) => said.push(line),
    startProgress: () => ({ started() {}, finished() {}, stop() {} }),
  });
  return { ...analyse(readScores([folder]).scores), said: said.join("\n") };
}

test("an error runs again, and a failure does not", async () => {
  const notes = folderOf();
  const project = folderOf({
    "study.yaml": STUDY,
    "cases/a.yaml": notedCase(notes, "a").replace("exit: 0", "exit: 9"),
    "cases/b.yaml": notedCase(notes, "b", "test -e mended"),
  });
  expect((await scored(project)).candidates).toMatchObject([{ errors: 1, incomplete: true }]);
  writeFileSync(join(notes, "mended"), "");
  expect((await scored(project)).candidates).toMatchObject([{ rate: 50, incomplete: false }]);
  expect(linesOf(join(notes, "runs")).sort()).toEqual(["a", "b", "b"]);
});

test("a changed fixture is a changed suite, and a comment is not", async () => {
  const source = `${PASSING}files: { a.txt: { from: fixtures/a.txt } }\n`;
  const project = folderOf({ "study.yaml": STUDY, "cases/a.yaml": source, "cases/fixtures/a.txt": "1" });
  const first = await scored(project);
  writeFileSync(join(project, "cases/a.yaml"), `# A comment.\n${source}`);
  expect((await scored(project)).said).toContain("1 done, 0 to run");
  writeFileSync(join(project, "cases/fixtures/a.txt"), "2");
  const { said, suite } = await scored(project);
  expect(said).toContain(`The suite has changed from ${first.suite.digest} to ${suite.digest}`);
  expect(said).toContain("0 done, 1 to run");
});

test("a candidate whose adapter has changed is scored again, alone", async () => {
  const adapter = (code) => `name: mine\nroot: mine\ncommand: [sh, -c, "exit ${code}"]\n`;
  const project = folderOf({
    "study.yaml": "cases: cases\ncandidates: [hollow, mine.yaml]\n",
    "cases/a.yaml": FAILING,
    "mine.yaml": adapter(1),
    "mine/empty": "",
  });
  await scored(project);
  writeFileSync(join(project, "mine.yaml"), adapter(2));
  expect((await scored(project)).said).toMatch(/mine has changed.*\n.*1 done, 1 to run/);
});

test("a folder is frozen and scored, and a frozen one that was altered is refused at its line", async () => {
  const project = folderOf({
    "study.yaml": "cases: cases\ncandidates: [{ folder: mine }]\n",
    "cases/a.yaml": PASSING,
    "mine/src/main.ts": "process.exit(1);\n",
  });
  const { candidates } = await scored(project);
  expect(candidates).toMatchObject([{ name: "mine", rate: 0, errors: 0, size: { lines: 1, modules: 1 } }]);

  const store = join(project, ".standin/study/frozen");
  const frozen = join(store, readdirSync(store)[0]);
  writeFileSync(join(project, "other.yaml"), `cases: cases\ncandidates:\n  - ${frozen}\n`);
  chmodSync(join(frozen, "files/src/main.ts"), 0o644);
  writeFileSync(join(frozen, "files/src/main.ts"), "process.exit(0);\n");
  const other = scored(project, { file: "other.yaml", out: ".standin/other" });
  await expect(other).rejects.toThrow(/other.yaml:3:.*changed/s);
});

test("results are never frozen into a candidate", async () => {
  const project = folderOf({
    "study.yaml": "cases: cases\ncandidates: [{ folder: . }]\n",
    "cases/a.yaml": PASSING,
    "src/main.ts": "",
  });
  await expect(scored(project, { out: "out" })).rejects.toThrow("would be frozen with this folder");
});

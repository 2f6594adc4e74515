import { expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";

const scratch = scratchFolders();
const saying = (wanted) => `title: T\nprompt: Go.\nturns: [{say: Hello}]\nexpect: {stdout: {contains: ${wanted}}}\n`;

function project() {
  const cwd = scratch({ "cases/good.yaml": saying("Hello"), "cases/bad.yaml": saying("Goodbye") });
  const file = join(cwd, "snapshots/baselines/reference.json");
  const standin = (...args) => {
    const command = [process.execPath, join(import.meta.dir, "../../main.ts"), ...args];
    const { exitCode, stdout, stderr } = Bun.spawnSync(command, { cwd });
    return { exitCode, stdout: `${stdout}`, stderr: `${stderr}` };
  };
  return {
    file,
    write: (path, text) => writeFileSync(join(cwd, path), text),
    remove: (path) => rmSync(join(cwd, path)),
    verdicts: () => JSON.parse(readFileSync(file, "utf8")).verdicts,
    run: (...args) => standin("run", "--baseline", ...args),
    report: (...args) => standin("report", ...args),
  };
}

test("without a baseline, the run is refused and says how to write one", () => {
  expect(project().run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--baseline --update") });
});

test("a known failure does not fail the run, and JUnit skips it", () => {
  const { run, verdicts } = project();
  expect(run("--update").exitCode).toBe(0);
  expect(verdicts()).toEqual({ bad: "fail", good: "pass" });
  expect(run()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("No change from the baseline") });
  expect(run("cases/good.yaml").stdout).toContain("1 of its cases not selected");
  expect(run("--reporter", "junit").stdout).toMatch(/failures="0".*skipped="1"/);
});

test.each([
  ["good", "Goodbye", "pass -> fail"],
  ["bad", "Hello", "fail -> pass"],
  ["fresh", "Goodbye", "new -> fail"],
])("a change of %s fails the run", (id, wanted, change) => {
  const { run, write } = project();
  run("--update");
  write(`cases/${id}.yaml`, saying(wanted));
  expect(run()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`${id}  reference  ${change}`) });
});

test("a known failure that turns into another is a change, also in a later report", () => {
  const { run, report, write } = project();
  const editing = (command) => `title: T
files: { a.txt: "one\\n" }
prompt: Go.
turns: [{ shell: "${command}" }, { say: Done. }]
expect: { files: { a.txt: "two\\n" } }`;
  write("cases/bad.yaml", editing("echo owt >a.txt"));
  run("--update", "--bail");
  write("cases/bad.yaml", `# Moved down.\n\n${editing("echo owt >a.txt")}`);
  expect(run()).toMatchObject({ exitCode: 0, stdout: expect.not.stringContaining("not in it yet") });
  write("cases/bad.yaml", editing(": >a.txt"));
  const told = {
    exitCode: 1,
    stdout: expect.stringMatching(/fail -> fail, in another way.*now: a.txt was left empty/s),
  };
  expect([run(), report()]).toMatchObject([told, told]);
});

test("a new case that passes is no change", () => {
  const { run, write } = project();
  run("--update");
  write("cases/fresh.yaml", saying("Hello"));
  expect(run().exitCode).toBe(0);
});

test("a case that is gone is a change; an update of some cases keeps it, and one of all drops it", () => {
  const { run, report, remove, verdicts } = project();
  run("--update");
  remove("cases/bad.yaml");
  run("--update", "cases/good.yaml");
  expect(verdicts()).toEqual({ bad: "fail", good: "pass" });
  const lacking = run("--out", "out");
  expect(lacking).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("1 case that this run lacks: bad") });
  expect(lacking.stdout).not.toContain("No change");
  expect(report("out", "--reporter", "junit")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('failures="1"'),
  });
  expect(run("--update").stderr).toContain("dropped 1 case (bad)");
  expect(verdicts()).toEqual({ good: "pass" });
});

test("a suite that has none of the baseline's cases is refused", () => {
  const { run, file } = project();
  run("--update");
  writeFileSync(file, readFileSync(file, "utf8").replace(/"(good|bad)"/g, '"shipped/$1"'));
  expect(run()).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("nothing to compare") });
});

test("an error is not stored, and still sets the exit code", () => {
  const { run, write, verdicts } = project();
  run("--update");
  write("cases/good.yaml", `${saying("Hello")}setup: exit 1\n`);
  expect(run("--update").exitCode).toBe(3);
  expect(verdicts().good).toBe("pass");
});

test("a flaky case may go either way, until repeats find it steady", () => {
  const { run, file, verdicts } = project();
  run("--update");
  writeFileSync(file, readFileSync(file, "utf8").replace(/"(pass|fail)"/g, '"flaky"'));
  expect(run().exitCode).toBe(0);
  run("--update");
  expect(verdicts()).toEqual({ bad: "flaky", good: "flaky" });
  run("--update", "--repeat", "2");
  expect(verdicts()).toEqual({ bad: "fail", good: "pass" });
});

test("a damaged baseline is refused", () => {
  const { run, file } = project();
  run("--update");
  writeFileSync(file, "{");
  expect(run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("this baseline is damaged") });
});

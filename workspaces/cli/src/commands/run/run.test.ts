import { expect, test } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const suiteOf = (cases) =>
  folderOf(Object.fromEntries(Object.entries(cases).map(([id, source]) => [`cases/${id}.yaml`, source])));
const [UNSUPPORTED, BROKEN] = [`${PASSING}needs: wings`, `${PASSING}setup: exit 1`];

test.each([
  [0, { a: PASSING, b: UNSUPPORTED }, { a: "pass", b: "unsupported" }],
  [1, { a: PASSING, b: FAILING }, { a: "pass", b: "fail" }],
  [1, { a: `${PASSING}control: { expect: { exit: 9 } }` }, { a: "control-failed" }],
  [2, { a: UNSUPPORTED }, { a: "unsupported" }],
  [3, { a: FAILING, b: BROKEN }, { a: "fail", b: "error" }],
])("suite %# ends in its exit code", async (code, cases, verdicts) => {
  const ended = await run(suiteOf(cases));
  expect([ended.code, ended.verdicts]).toEqual([code, verdicts]);
});

test("one invalid case is told with its place, and nothing runs", async () => {
  const cwd = suiteOf({ a: PASSING, b: `${PASSING}tag: x` });
  const { code, stdout, stderr } = await standin(cwd, ["run"]);
  expect([code, stdout, readdirSync(cwd)]).toEqual([2, "", ["cases"]]);
  expect(stderr).toStartWith('error: unknown key "tag"; the nearest valid one is "tags"\n --> cases/b.yaml:5:1\n');
});

test.each([
  ["--nope", "unknown option '--nope'"],
  ["-j 0", "Give a whole number above 0."],
  ["--repeat x", "Give a whole number above 0."],
  ["-g (", "Invalid regular expression"],
  ["-g zebra", "none of the 1 cases matches /zebra/"],
  ["--sandbox docker", "Allowed choices are auto, bwrap, none."],
  ["--harness refrence", 'no harness is named "refrence"; the nearest valid one is "reference"'],
  ["--harness gone.yaml", "there is no such file"],
  ["--reporter jsno", 'the nearest valid one is "json"'],
  ["--reporter json=cases", "it is a folder"],
  ["--reporter json --reporter junit", "json and junit cannot both go to stdout"],
  ["--out cases/a.yaml", "traces cannot be written"],
  ["--out out --reporter json=out/results.json", "is the index of --out"],
  ["--timeout 30", "--timeout 30: a duration needs a unit"],
  ["--last-failed", "needs an earlier run"],
  ["-- true", "must take the prompt"],
  ["gone", "there is no such file or folder"],
])("run %s is bad usage", async (args, message) => {
  const ended = await standin(suiteOf({ a: PASSING }), ["run", ...args.split(" ")]);
  expect(ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(ended.stderr).not.toMatch(/^\s+at |-->\s*$/m);
});

test("--grep selects by id, title or tag", async () => {
  const cwd = suiteOf({ a: PASSING, b: `${PASSING}tags: red`, c: PASSING.replace("Greets", "Is red"), red: PASSING });
  expect(Object.keys((await run(cwd, ["--grep", "red"])).verdicts)).toEqual(["b", "c", "red"]);
});

test("-j runs cases at once, and the results are sorted all the same", async () => {
  const meeting = folderOf();
  const cwd = suiteOf({
    a: `${PASSING}setup: until grep -qs '"type":"end"' ${meeting}/out/b.*; do sleep 0.05; done`,
    b: PASSING,
  });
  const { code, verdicts, stderr } = await run(cwd, ["-j", "2", "--sandbox", "none", "--out", `${meeting}/out`]);
  expect([code, Object.keys(verdicts)]).toEqual([0, ["a", "b"]]);
  expect(stderr).toMatch(/ b .*\n.* a /);
});

test("--bail starts nothing after a failure that counts", async () => {
  const cwd = suiteOf({ a: `${FAILING}level: should`, b: FAILING, c: PASSING });
  const { code, verdicts, stdout } = await run(cwd, ["--bail", "-j", "1"]);
  expect([code, verdicts, JSON.parse(stdout).notRun]).toEqual([1, { a: "fail", b: "fail" }, 1]);
});

test("a should case sets the exit code only with --strict", async () => {
  const cwd = suiteOf({ a: `${FAILING}level: should` });
  expect([(await run(cwd)).code, (await run(cwd, ["--strict"])).code]).toEqual([0, 1]);
});

test("--repeat finds a flaky case, and keeps each attempt's trace", async () => {
  const once = PASSING.replace("exit: 0", `verify: mkdir ${folderOf()}/once`);
  const cwd = suiteOf({ a: once, b: PASSING });
  const { code, verdicts } = await run(cwd, ["--repeat", "2", "--sandbox", "none", "--out", "out"]);
  expect([code, verdicts]).toEqual([1, { a: "flaky", b: "pass" }]);
  expect(readdirSync(`${cwd}/out`)).toEqual(expect.arrayContaining(["a.reference.jsonl", "a.reference.2.jsonl"]));
});

test("--last-failed runs what failed, on the harness that it failed on, until nothing is left", async () => {
  const rows = (code) => `${PASSING.replace("0", '"{{code}}"')}each: { x: { code: 0 }, y: { code: ${code} } }`;
  const cwd = suiteOf({ a: rows(9), b: PASSING });
  await run(cwd, ["--harness", "hollow"]);
  writeFileSync(`${cwd}/cases/a.yaml`, rows(0));
  expect((await run(cwd, ["--last-failed"])).results).toMatchObject([
    { case: "a#y", harness: "hollow", verdict: "pass" },
  ]);
  expect((await standin(cwd, ["report"])).code).toBe(0);
  expect(await run(cwd, ["--last-failed"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nothing failed"),
  });
});

test("--last-failed keeps the failures that --bail, --grep, a path or --harness left out", async () => {
  const cwd = suiteOf({ a: FAILING, b: FAILING, c: FAILING });
  const again = async (...args) =>
    (await run(cwd, ["--last-failed", "-j", "1", ...args])).results.map((one) => `${one.case} ${one.harness}`);
  await run(cwd, ["--harness", "reference", "--harness", "hollow"]);
  expect(await again("--bail")).toEqual(["a reference"]);
  for (const id of ["a", "b"]) writeFileSync(`${cwd}/cases/${id}.yaml`, PASSING);
  expect(await again("--grep", "^a")).toEqual(["a reference", "a hollow"]);
  expect(await again("cases/b.yaml", "--harness", "hollow")).toEqual(["b hollow"]);
  expect((await again()).sort()).toEqual(["b reference", "c hollow", "c reference"]);
});

test("--timeout reaches the rerun command, also in a later report, which says that the run was unconfined", async () => {
  const cwd = suiteOf({ a: FAILING });
  const ran = await standin(cwd, ["run", "--timeout", "2m", "--sandbox", "none"]);
  for (const { stdout } of [ran, await standin(cwd, ["report"])])
    expect(stdout).toMatch(/run cases\/a.yaml --timeout 2m --sandbox none --harness reference\n.*Unconfined/s);
  const { stdout } = await standin(cwd, ["report", "--reporter", "markdown"]);
  expect(stdout).toContain("Unconfined: reference");
});

test("the JSON report names the line of a failure, and a whole trace under --out", async () => {
  const cwd = suiteOf({ "group/a": FAILING });
  const { stdout, results } = await run(cwd, ["--out", "out"]);
  const failures = [{ check: "exit", message: "the harness exited with 0; expected 9", line: 4 }];
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    results: [{ case: "group/a", level: "must", harness: "reference", verdict: "fail", failures }],
  });
  expect(resolve(cwd, results[0].failures[0].file)).toBe(`${cwd}/cases/group/a.yaml`);
  expect(resolve(cwd, results[0].trace)).toBe(`${cwd}/out/group/a.reference.jsonl`);
  expect(readTrace(`${cwd}/.standin/last/group/a.reference.jsonl`)).toMatchObject({ complete: true, damage: [] });
});

test("reports go to their files beside the list, and progress to stderr", async () => {
  const cwd = suiteOf({ a: PASSING, b: FAILING });
  const { stdout, stderr } = await standin(cwd, ["run", "--reporter", "junit=new/r.xml", "--reporter", "dot=dots"]);
  expect(readFileSync(`${cwd}/new/r.xml`, "utf8")).toContain('tests="2" failures="1" errors="0"');
  expect(readFileSync(`${cwd}/dots`, "utf8")).toStartWith(".F\n");
  expect(stdout).toMatch(/--> cases\/b\.yaml:4:17[\s\S]*rerun +standin run cases\/b\.yaml --harness reference\n/);
  expect([stdout.includes("[2/2]"), stderr.includes("[2/2]")]).toEqual([false, true]);
});

test("two harnesses give a matrix", async () => {
  const { code, stdout } = await standin(suiteOf({ a: PASSING }), [
    "run",
    "--harness",
    "reference",
    "--harness",
    "noop",
  ]);
  expect(stdout).toMatch(/reference +noop\n(.*\n)? *a +ok +FAIL/);
  expect(code).toBe(1);
});

test("a snapshot must exist, is written by -u, and then holds until the session changes", async () => {
  const source = PASSING.replace("exit: 0", "snapshot: true");
  const cwd = suiteOf({ a: source });
  expect((await run(cwd)).verdicts).toEqual({ a: "error" });
  expect((await run(cwd, ["-u"])).code).toBe(0);
  expect(readFileSync(`${cwd}/snapshots/sessions/reference/a.txt`, "utf8")).toContain("Hello.");
  expect((await run(cwd, ["--sandbox", "none"])).code).toBe(0);
  writeFileSync(`${cwd}/cases/a.yaml`, source.replace("Hello.", "Goodbye."));
  expect((await run(cwd)).results).toMatchObject([{ verdict: "fail", failures: [{ check: "snapshot" }] }]);
});

test("-u stores no session that broke another check", async () => {
  const cwd = folderOf({
    "cases/a.yaml": FAILING.replace("exit: 9", "exit: 9, snapshot: true"),
    "snapshots/sessions/reference/a.txt": "before\n",
  });
  expect((await run(cwd, ["-u"])).code).toBe(1);
  expect(readFileSync(`${cwd}/snapshots/sessions/reference/a.txt`, "utf8")).toBe("before\n");
});

import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, OWN_PROCESS, PASSING, run, standin } from "../../testing/cli.ts";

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
  ["--time-scale 0", "Give a whole number from 1 to 1000."],
  ["--time-scale 1.5", "Give a whole number from 1 to 1000."],
  ["--time-scale 1001", "Give a whole number from 1 to 1000."],
  ["--shard 0/2", "Give I/N"],
  ["--shard 3/2", "Give I/N"],
  ["--shard 1", "Give I/N"],
  ["--shard 1/2 --last-failed", "--shard cannot go with"],
  ["--shard 1/2 --watch", "--shard cannot go with"],
  ["--last-failed", "needs an earlier run"],
  ["-- true", "must take the prompt"],
  ["gone", "there is no such file or folder"],
])("run %s is bad usage", async (args, message) => {
  const ended = await standin(suiteOf({ a: PASSING }), ["run", ...args.split(" ")]);
  expect(ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(ended.stderr).not.toMatch(/^\s+at |-->\s*$/m);
});

test("a should case sets the exit code only with --strict", async () => {
  const cwd = suiteOf({ a: `${FAILING}level: should` });
  expect([(await run(cwd)).code, (await run(cwd, ["--strict"])).code]).toEqual([0, 1]);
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
  const { stdout, stderr } = await standin(
    cwd,
    ["run", "--reporter", "junit=new/r.xml", "--reporter", "dot=dots"],
    OWN_PROCESS,
  );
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

test("--grep, --bail, -j, --repeat and --last-failed reach the run", async () => {
  const cwd = suiteOf({ a: FAILING, b: PASSING, c: FAILING, d: PASSING });
  const { results, stdout } = await run(cwd, ["--grep", "^[b-d]$", "--bail", "-j", "1", "--repeat", "2"]);
  expect(results.map((result) => `${result.case} ${result.attempts}`)).toEqual(["b pass,pass", "c fail,fail"]);
  expect(JSON.parse(stdout).notRun).toBe(1);
  expect((await run(cwd, ["--last-failed"])).verdicts).toEqual({ c: "fail" });
});

test("a shard with nothing to judge says so, and is no failure", async () => {
  const cwd = suiteOf({ a: UNSUPPORTED });
  expect([await run(cwd, ["--shard", "1/2"]), await run(cwd, ["--shard", "2/2"])]).toMatchObject([
    { code: 0, stderr: expect.stringContaining("shard 1/2 has no supported case") },
    { code: 0, results: [], stderr: expect.stringContaining("shard 2/2 has no case") },
  ]);
});

test("--timeout reaches the rerun command, and a run without a sandbox is called unconfined", async () => {
  const { stdout } = await standin(suiteOf({ a: FAILING }), ["run", "--timeout", "2m", "--sandbox", "none"]);
  expect(stdout).toMatch(/run cases\/a.yaml --timeout 2m --sandbox none --harness reference\n.*Unconfined/s);
});

import { expect, test } from "bun:test";
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadResults, readResults } from "standin/engine";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { descendantsOf } from "../../../../runner/src/process-table.ts";
import { isRunning, uniqueSleep } from "../../../../runner/src/testing/processes.ts";
import { FAILING, ON_BUN, OWN_PROCESS, PASSING, run, standin, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const withBubblewrap = requires("bwrap");

const WITH_SNAPSHOT = PASSING.replace("exit: 0", "exit: 0, snapshot: true");
const STORING = ["run", "--baseline", "--update", "--reporter", "junit=results.xml"];

function contentsOf(folder) {
  const paths = [...new Bun.Glob("**").scanSync({ cwd: folder, dot: true })];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

const lastVerdicts = (cwd) => loadResults(join(cwd, ".standin/last")).map(({ verdict }) => verdict);

const shell = (cwd, script, wrapper = []) =>
  standin(cwd, [], { program: [...wrapper, "bash", "-c", script, "bash", ...ON_BUN] });

withBubblewrap("a full disk is an error, and takes no earlier result, report, baseline or snapshot", async () => {
  const cwd = folderOf({ "project/cases/a.yaml": WITH_SNAPSHOT, "disk/.keep": "" });
  const storing = `"$@" ${STORING.join(" ")}`;
  // The last process of this namespace would take the others with it, so the script itself looks for them.
  const small = ["--unshare-pid", "--proc", "/proc", "--size", "1048576", "--tmpfs", join(cwd, "disk")];
  const script = `cp -r project/. disk; cd disk
    ${storing} --sandbox none --out out >/dev/null && ${storing} --sandbox none >/dev/null || exit
    cp -a . ../before; sed -i s/Hello/Changed/ cases/a.yaml; cat /dev/zero >filler 2>/dev/null
    for out in "" "--out out"; do ${storing} --sandbox none $out >/dev/null; echo $?; done
    rm filler; cp -a . ../after; grep -l 'worke[r].ts' /proc/[2-9]/cmdline /proc/??*/cmdline 2>/dev/null | grep -v "/$$/\\|self"`;
  const { stdout, stderr } = await shell(cwd, script, ["bwrap", "--dev-bind", "/", "/", ...small]);
  // The run into --out is refused before it starts.
  expect(stdout).toBe("3\n2\n");
  expect(stderr).toContain("no space left on device");

  const { "cases/a.yaml": _, ...before } = contentsOf(join(cwd, "before"));
  const after = contentsOf(join(cwd, "after"));
  expect(before).toContainKeys(["results.xml", "out/a.reference.jsonl", "snapshots/sessions/reference/a.txt"]);
  expect(after).toMatchObject(before);
  expect(Object.keys(after).filter((path) => path.endsWith(".tmp"))).toEqual([]);
  expect(lastVerdicts(join(cwd, "after"))).toEqual(["pass"]);
});

test("a report that stdout has no room for is an error", async () => {
  const { code, stderr } = await shell(folderOf({ "cases/a.yaml": PASSING }), '"$@" run --reporter json >/dev/full');
  expect([code, stderr]).toEqual([3, expect.stringContaining("cannot write to stdout")]);
});

withBubblewrap("a read-only folder is refused before the run, and works with --out", async () => {
  const [cwd, out] = [folderOf({ "cases/a.yaml": PASSING }), folderOf()];
  const program = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", cwd, cwd, "--chdir", cwd, ...ON_BUN];
  expect(await run(cwd, [], { program })).toMatchObject({ code: 2, stderr: expect.stringContaining("--out") });
  const updated = await run(cwd, ["--out", out, "--baseline", "--update"], { program });
  expect(updated).toMatchObject({ code: 3, stderr: expect.stringMatching(/cannot write .*reference\.json \(EROFS/) });
  expect(existsSync(join(out, "results.json"))).toBe(true);
  expect(await run(cwd, ["--out", out], { program })).toMatchObject({ code: 0, verdicts: { a: "pass" } });
});

test("a closed pipe changes neither the exit code nor what is stored", async () => {
  const cwd = folderOf({ "cases/a.yaml": FAILING });
  const { stdout } = await shell(cwd, '"$@" run --reporter junit=results.xml 2>&1 | true; echo $PIPESTATUS');
  expect(stdout).toBe("1\n");
  expect(readFileSync(join(cwd, "results.xml"), "utf8")).toContain("<failure");
  expect(lastVerdicts(cwd)).toEqual(["fail"]);
});

test("a report goes through a link, and to /dev/stdout, without replacing either", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING, "real.xml": "" });
  symlinkSync("real.xml", join(cwd, "link.xml"));
  await shell(cwd, '"$@" run --reporter junit=link.xml --reporter json=/dev/stdout >>log; echo end >>log');
  expect(lstatSync(join(cwd, "link.xml")).isSymbolicLink()).toBe(true);
  expect(contentsOf(cwd)).toMatchObject({
    "real.xml": expect.stringContaining("<testcase"),
    log: expect.stringContaining('"verdict": "pass"'),
  });
});

test("two runs at once each keep their results, and both reach the baseline", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING, "cases/b.yaml": FAILING });
  const both = await Promise.all(["a", "b"].map((id) => standin(cwd, [...STORING, `cases/${id}.yaml`], OWN_PROCESS)));
  expect(both.map(({ code }) => code)).toEqual([0, 0]);
  const files = contentsOf(cwd);
  const indexes = Object.keys(files).filter((path) => /runs.*results\.json$/.test(path));
  expect(indexes.map((path) => JSON.parse(files[path]).results[0].case).sort()).toEqual(["a", "b"]);
  expect(JSON.parse(files["snapshots/baselines/reference.json"]).verdicts).toEqual({ a: "pass", b: "fail" });
});

test("a run keeps others out of its --out, and when killed leaves what was there before", async () => {
  const cwd = folderOf({ "cases/a.yaml": WITH_SNAPSHOT });
  const args = [...STORING, "--out", "out"];
  expect((await standin(cwd, args)).code).toBe(0);
  const { "cases/a.yaml": _, ...before } = contentsOf(cwd);

  const sleep = uniqueSleep();
  writeFileSync(join(cwd, "cases/a.yaml"), `title: T\nprompt: P\ntimeout: 5m\nturns: [{ shell: ${sleep} }]`);
  const { child, ended } = start(cwd, args);
  await until(() => isRunning(sleep));
  const family = new Set(descendantsOf(child.pid).map(({ pid }) => pid));
  const second = await standin(cwd, args);
  child.kill("SIGKILL");
  await ended;
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("another Standin is at work") });
  await until(() => !descendantsOf(0).some(({ pid, zombie }) => family.has(pid) && !zombie));
  expect(contentsOf(cwd)).toMatchObject(before);

  writeFileSync(join(cwd, "cases/a.yaml"), FAILING);
  expect((await run(cwd, ["--out", "out"])).results).toMatchObject([{ trace: "out/a.reference.jsonl" }]);
  expect(readdirSync(join(cwd, "out")).sort()).toEqual([".lock", "a.reference.jsonl", "results.json"]);
  expect(lastVerdicts(cwd)).toEqual(["fail"]);
});

test("an interrupted run leaves the finished one and the baseline, reads red, and forgets no failure", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING, "cases/b.yaml": FAILING });
  const args = [...STORING, "-j", "1", "--out", "out"];
  await standin(cwd, args);
  const kept = () => [contentsOf(join(cwd, "out")), contentsOf(join(cwd, "snapshots"))];
  const before = kept();

  const sleep = uniqueSleep();
  writeFileSync(join(cwd, "cases/a.yaml"), `${PASSING}needs: wings`);
  writeFileSync(join(cwd, "cases/b.yaml"), FAILING.replace("[{", `[{ shell: ${sleep} }, {`));
  const { child, ended } = start(cwd, args);
  await until(() => isRunning(sleep));
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("is in out/.interrupted-run") });
  expect(kept()).toMatchObject(before);
  expect(readFileSync(join(cwd, "results.xml"), "utf8")).toContain('tests="2" failures="0" errors="1"');
  expect(readResults(join(cwd, ".standin/last")).run.notRun).toBe(1);

  writeFileSync(join(cwd, "cases/b.yaml"), PASSING);
  expect((await run(cwd, ["--last-failed", "--out", "out"])).verdicts).toEqual({ b: "pass" });
  expect(existsSync(join(cwd, "out/.interrupted-run"))).toBe(false);
});

test("a run is refused where it would write over files that are not Standin's", async () => {
  const own = { "results.json": '{"accuracy":0.9}', "a.reference.jsonl": "{}", "a.reference.2.jsonl": "{}" };
  const cwd = folderOf({ ...own, "cases/a.yaml": PASSING, "data.jsonl": "{}" });
  const before = contentsOf(cwd);
  const { code, stderr } = await standin(cwd, ["run", "--out", "."]);
  expect([code, stderr.match(/(?<=--> )\S+/g).sort()]).toEqual([2, Object.keys(own).sort()]);
  expect(contentsOf(cwd)).toEqual(before);
});

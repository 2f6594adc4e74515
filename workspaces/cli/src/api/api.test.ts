import { expect, test } from "bun:test";
import { readdirSync, readFileSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { selectCases } from "../../../engine/src/suite/select-cases.ts";
import { descendantsOf } from "../../../runner/src/process-table.ts";
import { openingOf } from "../commands/replay/opening.ts";
import { FAILING, start } from "../testing/cli.ts";
import { loadCases, readTrace, runCase, startModel } from "./index.ts";

const scratch = scratchFolders();
const caseOf = (text) => loadCases(scratch({ "a.yaml": text }))[0];
const living = () => descendantsOf(process.pid).flatMap(({ pid, zombie }) => (zombie ? [] : pid));

test("a case that passes leaves a trace with the four channels, and no process", async () => {
  const before = living();
  const one = caseOf("title: T\nprompt: Go.\nturns: [{ shell: touch made }, { say: Done. }]\nexpect: { exit: 0 }");
  const result = await runCase(one, { harness: "reference", out: scratch() });
  expect(result).toMatchObject({ case: "a", harness: "reference", verdict: "pass", text: "" });
  expect(living().filter((pid) => !before.includes(pid))).toEqual([]);

  const { verdict, runs } = readTrace(result.trace);
  expect([verdict, runs]).toMatchObject(["pass", [{ changedFiles: ["made"], exit: 0, stdout: "Done.\n" }]]);
  expect(runs[0].requests.map(({ conversation }) => conversation.messages.length)).toEqual([1, 3]);
  truncateSync(result.trace, readFileSync(result.trace).length - 20);
  expect(readTrace(result.trace).verdict).toBe("error");
});

test("a run's output keeps its escape codes", async () => {
  const one = caseOf('title: T\nprompt: Go.\nturns: [{ say: "\\e[1mDone." }]\nexpect: { exit: 0 }');
  const { trace } = await runCase(one, { harness: "reference", out: scratch() });
  expect(readTrace(trace).runs[0].stdout).toBe("\x1b[1mDone.\n");
});

test("a failure is thrown as its text, or returned on request, and no trace is written over", async () => {
  const [one, out] = [caseOf(FAILING), scratch()];
  await expect(runCase(one, { harness: "reference", out })).rejects.toThrow(/^FAIL a .*exit: 9.*standin replay/s);
  expect(await runCase(one, { harness: "reference", out, throws: false })).toMatchObject({
    verdict: "fail",
    trace: join(out, "again-2/a.reference.jsonl"),
  });
});

test("a case that was not judged does not pass", async () => {
  const out = scratch();
  const needy = caseOf(`${FAILING}settings: { approval: ask }`);
  await expect(runCase(needy, { harness: ["true", "{{prompt}}"], out })).rejects.toThrow(/^UNSUPPORTED a/);
  await expect(runCase(caseOf(FAILING), { harness: ["./gone", "{{prompt}}"], out })).rejects.toThrow(/^ERROR a/);
});

test("a case that asserts nothing is listed, but run by no command", async () => {
  const cwd = scratch({ "a.yaml": "title: T\nprompt: Go.\nturns: []" });
  const refusal = /a\.yaml:3:8.*this case asserts nothing/s;
  await expect(runCase(loadCases(cwd)[0], { harness: "noop", throws: false })).rejects.toThrow(refusal);
  expect(() => selectCases([cwd])).toThrow(refusal);
  expect(() => openingOf(join(cwd, "a.yaml"), undefined, undefined, {})).toThrow(refusal);
});

test("timeout is the limit of a case that sets none", async () => {
  const one = caseOf('title: T\nprompt: Go.\nturns: [{ shell: "sleep 47" }, { say: Done. }]');
  await expect(runCase(one, { harness: "reference", out: scratch(), timeout: "1s" })).rejects.toThrow(
    "timed out after 1s",
  );
});

test("misuse is named", async () => {
  const one = caseOf(FAILING);
  expect(() => loadCases(scratch())).toThrow("there are no cases");
  expect(() => caseOf("titel: T")).toThrow(/a\.yaml:1:1/);
  await expect(runCase(one)).rejects.toThrow("needs a harness");
  await expect(runCase(one, { harness: "reference", throw: false })).rejects.toThrow('no option "throw"');
  await expect(runCase(one, { harness: "reference", timeout: 5000 })).rejects.toThrow("timeout is a duration");
  await expect(runCase({ ...one }, { harness: "reference" })).rejects.toThrow("that loadCases gave");
  await expect(startModel({ turns: [{ sya: "Hi." }] })).rejects.toThrow(/sya.*say/);
  await expect(startModel({ turns: [{ shell: "ls", result: "x" }] })).rejects.toThrow("judges nothing");
});

test("a request that offers no tools takes its turn, and is refused when none is left", async () => {
  await using model = await startModel({ turns: [{ error: "overloaded" }, { say: "Hello." }] });
  const body = JSON.stringify({ model: "any", messages: [{ role: "user", content: "Hi." }] });
  const ask = () => fetch(`${model.url}/v1/chat/completions`, { method: "POST", body });
  expect((await ask()).status).toBe(503);
  expect(await (await ask()).text()).toContain("Hello.");
  expect((await ask()).status).toBe(400);
  expect(model.problems).toEqual(["the script has no turn left for request 3"]);
});

test("the stand-in listens on loopback only, and no longer once it is closed", async () => {
  const model = await startModel({ turns: [{ say: "Hello." }] });
  const port = Number(new URL(model.url).port).toString(16).toUpperCase().padStart(4, "0");
  const listeners = () =>
    [...new Bun.Glob("tcp*").scanSync("/proc/self/net")]
      .flatMap((table) => [...readFileSync(`/proc/self/net/${table}`, "utf8").matchAll(/: (\w+):(\w{4}) \S+ 0A /g)])
      .flatMap(([, address, own]) => (own === port ? address : []));
  expect(listeners()).toEqual(["0100007F"]);
  await model.close();
  expect(listeners()).toEqual([]);
});

test("the runs of other test files are kept, however many, until they are an hour old", async () => {
  const names = Array.from({ length: 12 }, (_, index) => `2020-${10 + index}`);
  const cwd = scratch({
    "a.yaml": FAILING,
    "a.ts": `import { loadCases, runCase } from ${JSON.stringify(join(import.meta.dir, "index.ts"))};
await runCase(loadCases("a.yaml")[0], { harness: "reference", throws: false });`,
    ...Object.fromEntries(names.map((name) => [`.standin/runs/${name}/results.json`, "{}"])),
  });
  utimesSync(join(cwd, ".standin/runs", names[0]), 0, 0);
  expect(await start(cwd, ["a.ts"], { program: [process.execPath] }).ended).toMatchObject({ code: 0 });
  expect(readdirSync(join(cwd, ".standin/runs")).sort().slice(0, -1)).toEqual(names.slice(1));
});

import { afterAll, expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { loadAdapter, parseCase } from "standin/case";
import { resultOf } from "standin/judge";
import { Obstacle, readTrace } from "standin/trace";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { runCase } from "../attempt/run-case.ts";
import { findAdapter } from "../station/shipped.ts";
import { openStation } from "../station/station.ts";
import { loadResults } from "../store/load-results.ts";
import { writeResults } from "../store/results-folder.ts";
import { runJobs } from "./run-jobs.ts";

const folderOf = scratchFolders();
const station = await openStation({ selector: [], adapter: findAdapter("reference") }, { sandbox: "none" });
afterAll(station.close);

const caseOf = (id, more = "") =>
  parseCase({ id, file: `${id}.yaml`, root: ".", source: `title: T\nprompt: P\nturns: [{ say: S }]\n${more}` })[0];

test("a trace from its file gives the same result as it did live", async () => {
  const result = await runCase(caseOf("a", "expect: { stdout: other }"), station, { out: folderOf() });
  expect(result.verdict).toBe("fail");
  expect({ ...resultOf(readTrace(result.trace), result.trace), breaks: result.breaks }).toEqual(result);
});

test("a trace that cannot be written is an error", async () => {
  const { verdict, failures } = await runCase(caseOf("a/b"), station, { out: folderOf({ a: "" }) });
  expect([verdict, failures[0].message]).toEqual(["error", expect.stringMatching(/^the trace could not be written/)]);
});

test("a file that is no trace is not written over", async () => {
  const out = folderOf({ "a.reference.jsonl": "mine\n" });
  expect((await runCase(caseOf("a"), station, { out })).verdict).toBe("error");
  expect(readFileSync(`${out}/a.reference.jsonl`, "utf8")).toBe("mine\n");
});

test("when a harness is found changed at the end, none of its verdicts stands, and the others' do", async () => {
  const root = folderOf({ "a.yaml": `name: own\ncommand: ["true", "{{prompt}}"]`, "code.txt": "one" });
  const own = await openStation({ selector: [], adapter: loadAdapter(`${root}/a.yaml`) }, { sandbox: "none" });
  const [out, told] = [folderOf(), []];
  const onResult = ({ harness, verdict }) => {
    told.push(`${harness.name} ${verdict}`);
    if (harness.name === "reference") writeFileSync(`${root}/code.txt`, "two");
  };
  const jobs = [own, station].map((each) => ({ testCase: caseOf("a", "needs: wings"), station: each }));
  jobs[1].testCase = caseOf("a");
  const results = await runJobs(jobs, { out, workers: 1, onResult }).finally(own.close);
  expect(told).toEqual(["own unsupported", "reference pass", "own error"]);
  writeResults(out, results, []);
  const expected = [
    { verdict: "error", failures: [{ message: expect.stringContaining("changed") }] },
    { verdict: "pass" },
  ];
  expect([results, loadResults(out)]).toMatchObject([expected, expected]);
});

test("a slot that dies is its own case's error, and the next case gets a new one", async () => {
  const dying = { ...station, withSlot: (use) => station.withSlot((slot) => slot.end().then(() => use(slot))) };
  const jobs = [
    { testCase: caseOf("a"), station: dying },
    { testCase: caseOf("b"), station },
  ];
  expect((await runJobs(jobs, { workers: 1 })).map(({ verdict }) => verdict)).toEqual(["error", "pass"]);
});

test("jobs that an abort cuts short have no result", async () => {
  const controller = new AbortController();
  const results = await runJobs(
    ["a", "b", "c"].map((id) => ({ testCase: caseOf(id), station })),
    { workers: 1, abort: controller.signal, onStart: ({ testCase }) => testCase.id === "b" && controller.abort() },
  );
  expect(results).toMatchObject([{ case: "a", verdict: "pass" }]);
});

test("a slot is kept after an obstacle, and replaced after any other fault", async () => {
  const slots = [];
  for (const fault of [new Obstacle("unsupported", "no"), new Error("a stale mount"), new Error("again")])
    await station.withSlot((slot) => Promise.reject(slots.push(slot) && fault)).catch(() => {});
  expect([slots[1] === slots[0], slots[2] === slots[1], slots[1].alive()]).toEqual([true, false, false]);
});

test("the longest jobs start first, and the results keep their order", async () => {
  const waits = (id, retryAfter) =>
    caseOf(id, `needs: wings\ncontrol: { turns: [{ error: { kind: rate-limit, retryAfter: ${retryAfter} } }] }`);
  const jobs = [waits("a", "1s"), waits("b", "9s"), waits("c", "5s")].map((testCase) => ({ testCase, station }));
  const started = [];
  const results = await runJobs(jobs, { workers: 2, onStart: ({ testCase }) => started.push(testCase.id) });
  expect([started.join(""), results.map((result) => result.case).join("")]).toEqual(["bca", "abc"]);
});

test("many harnesses keep a bounded number of slots, and none when they are done", async () => {
  const choice = { selector: [], adapter: findAdapter("noop") };
  const stations = await Promise.all(
    Array.from({ length: availableParallelism() + 3 }, () => openStation(choice, { sandbox: "none" })),
  );
  const slots = [];
  const living = () => slots.filter((slot) => slot.alive()).length;
  for (const each of stations) await each.withSlot(async (slot) => slots.push(slot));
  expect(living()).toBe(availableParallelism());
  await runJobs(stations.map((each) => ({ testCase: caseOf("a", "needs: wings"), station: each })));
  expect(living()).toBe(0);
});

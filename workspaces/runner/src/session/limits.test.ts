import { expect, test } from "bun:test";
import { runsOf } from "standin/case";
import { benchIn } from "../testing/bench.ts";
import { requestAllowance } from "./request-allowance.ts";

const run = benchIn("none");
const RUNAWAY = { matches: "^(a+)+\\1$" };
const LETTERS = `${"a".repeat(60)}!`;

test("a harness that prints more than is kept runs to its end, and only checks of its output are in doubt", async () => {
  const prompt = "yes $(seq 1000 | tr -d '\\n') | head -c 18000000; echo last; touch done";
  const spec = { prompt, timeout: "100s" };
  expect((await run({ ...spec, expect: { exit: 0, changed: ["done"] } })).outcome).toBe("pass");
  expect((await run({ ...spec, expect: { stdout: { lacks: "last" } } })).outcome).toStartWith(
    "error: Standin keeps 16,777,216 characters of a run's output",
  );
});

const LONG = `: ${"é".repeat(70_000)}`;

test.each([
  ["prompt", { prompt: LONG }],
  ["setup", { prompt: "true", setup: LONG }],
  ["verify", { prompt: "true", expect: { verify: LONG } }],
  ["variable", { prompt: "true", env: { LONG } }],
])("a %s that is too long for a process is an error that gives the limit", async (_, spec) => {
  expect((await run(spec)).outcome).toMatch(/^error: ".*éé…" has 140,00\d bytes, .* under 128 KiB/);
});

test("a runaway pattern in an expectation is an error", async () => {
  const { outcome } = await run({ prompt: `echo '${LETTERS}'`, expect: { any: [{ stdout: RUNAWAY }, { exit: 1 }] } });
  expect(outcome).toStartWith("error: on stdout, the pattern /^(a+)+\\1$/ takes too many steps");
});

test("a runaway pattern under when is an error", async () => {
  const turns = [{ when: { body: { matches: "^(.*)*(.*)*\\1!" } }, say: "a" }, { say: "b" }];
  expect((await run({ prompt: "ask", turns })).outcome).toMatch(/^error: when: .* takes too many steps/);
});

test.each([
  [{}, 1005],
  [{ turns: [{ say: "a", times: 2000 }] }, 11_000],
  [{ settings: { maxTurns: 1500, retries: 499 } }, 11_000],
  [{ expect: { requests: { count: { min: 1999 } } } }, 11_000],
  [{ side: { compaction: [{ say: "a", times: 1999 }] } }, 11_000],
])("the requests that a case asks for are no flood: %j", (keys, allowed) => {
  const spec = { title: "T", turns: [{ say: "a", times: "forever" }], ...keys };
  expect(requestAllowance(runsOf(spec)[0], spec.side)).toBe(allowed);
});

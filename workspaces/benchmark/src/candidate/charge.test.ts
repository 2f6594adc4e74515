import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { LIMITS } from "standin/case/src/limits.ts";
import { frozenAdapter, openStation, runCase } from "standin/engine";
import { judge } from "standin/judge";
import { freezeFolder } from "standin/runner";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { SANDBOX } from "../../../../scripts/testing/waiver.ts";
import { REFEREE } from "./charge.ts";

const folderOf = scratchFolders();

/** Offers one tool, asks once, and saves no session. */
const ASKS = `const tools = [{ type: "function", function: { name: "read", parameters: { type: "object" } } }];
const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "Hi." }], tools });
await (await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body })).text();
`;
const ONE = "prompt: Hi.\nturns: [{ say: Hello. }]\n";
const twoRuns = (second) =>
  `runs:\n  - { prompt: Hi., turns: [{ say: A }] }\n  - { prompt: Hi., turns: [{ say: B }], ${second} }\n`;

async function resultOf(main, testCase, { candidate = true, before = () => {}, sandbox = SANDBOX } = {}) {
  const frozen = await freezeFolder(folderOf({ "src/main.ts": main }), { name: "c", candidate: true }, folderOf());
  const adapter = { ...frozenAdapter(frozen), candidate: candidate || undefined };
  const station = await openStation({ adapter, selector: [] }, { sandbox, referee: REFEREE });
  const [loaded] = loadCases([folderOf({ "a.yaml": `title: A case\n${testCase}` })]);
  before(station, frozen);
  return runCase(loaded, station, { out: folderOf() }).finally(station.close);
}

test.each([
  ["it does not offer a tool", ASKS, "prompt: Hi.\nturns: [{ shell: ls }, { say: Done. }]", "error", '"shell"'],
  ["it does not start", "throw new Error('broken')", ONE, "error", "does not start"],
  ["it speaks no ACP", ASKS, `conversation: [{ prompt: Hi., turns: [{ say: Hello. }] }]`, "error", "ACP agent"],
  ["it saves no session", ASKS, twoRuns("resume: true, damage: empty"), "unsupported", "no session file"],
  ["it spoils a later setup", `${ASKS}await Bun.write("x", "")`, twoRuns("setup: mkdir x"), "error", "setup failed"],
  [
    "it blocks a later config file",
    `${ASKS}await Bun.write("AGENTS.md/x", "")`,
    twoRuns("settings: { instructions: Be brief. }"),
    "error",
    "AGENTS.md",
  ],
  [
    "it leaves a file too large to judge",
    `${ASKS}await Bun.$\`truncate -s 65M big\``,
    `${ONE}setup: echo text > big\nexpect: { files: { big: { contains: text } } }`,
    "error",
    "too large",
  ],
])("a candidate fails where %s", async (_name, main, testCase, otherwise, words) => {
  expect((await resultOf(main, testCase, { candidate: false })).verdict).toBe(otherwise);
  const { verdict, failures, trace } = await resultOf(main, testCase);
  expect([verdict, judge(readTrace(trace)).verdict]).toEqual(["fail", "fail"]);
  expect(failures.find(({ check }) => check === "contract")?.message).toContain(words);
});

test("a candidate fails where it fills the trace", async () => {
  const { traceCharacters } = LIMITS;
  LIMITS.traceCharacters = 200_000;
  try {
    const floods = `${ASKS}console.log("x".repeat(300_000))`;
    expect((await resultOf(floods, ONE, { candidate: false })).verdict).toBe("error");
    const { verdict, failures, trace } = await resultOf(floods, ONE);
    expect([verdict, judge(readTrace(trace)).verdict]).toEqual(["fail", "fail"]);
    expect(failures.find(({ check }) => check === "contract")?.message).toContain("limit of 200,000 characters");
    const tooLong = `prompt: Hi.\nturns: [{ say: ${"x".repeat(90_000)} }]`;
    expect((await resultOf(ASKS, tooLong)).verdict).toBe("error");
  } finally {
    LIMITS.traceCharacters = traceCharacters;
  }
});

test("a candidate that makes Standin late in every try is not spared its failure", async () => {
  const delays = `${ASKS}process.kill(process.ppid, "SIGSTOP");
await Bun.sleep(1000);
process.kill(process.ppid, "SIGCONT");
process.exit(1)`;
  const wanted = `${ONE}expect: { exit: 0 }`;
  const results = [false, true].map((candidate) => resultOf(delays, wanted, { candidate, sandbox: "none" }));
  const [other, { verdict, failures }] = await Promise.all(results);
  expect([other.verdict, other.failures[0].check, verdict]).toEqual(["error", "late", "fail"]);
  expect(failures.map(({ check }) => check).sort()).toEqual(["contract", "exit"]);
});

test("a case that is broken for the reference too stays an error", async () => {
  expect((await resultOf(ASKS, twoRuns("setup: exit 1"))).verdict).toBe("error");
});

test("a fault that does not come back stays an error", async () => {
  const before = (station) => {
    const { withSlot } = station;
    station.withSlot = (use) => withSlot(use).then(() => Promise.reject(new Error("the slot died")));
  };
  expect(await resultOf(ASKS, ONE, { before })).toMatchObject({ verdict: "error" });
});

test("a candidate that is changed gets no verdict", async () => {
  const before = (_station, { files }) => Bun.spawnSync(["touch", join(files, "extra")]);
  expect((await resultOf("throw 1", ONE, { before })).verdict).toBe("error");
});

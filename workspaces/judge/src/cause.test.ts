import { expect, test } from "bun:test";
import { breaksOf } from "./breaks.ts";
import { excerptOfEnd } from "./output-excerpt.ts";
import { resultOf } from "./result.ts";
import { file, record } from "./testing/recording.ts";

function resultFor(run) {
  run.end();
  return resultOf(run.trace, "");
}
const shown = (run) => resultFor(run).failures[0].evidence.map(({ subject, text }) => `${subject}: ${text}`);

const RETRIES = "turns: [{ error: server }, { error: server }, { say: Done. }]";
const EDIT = "turns: [{ shell: change a.txt }, { say: Done. }]\nexpect: { files: { a.txt: one } }";
const edited = (yaml, before, reply = "ok") =>
  record(yaml)
    .turn()
    .change("a.txt", before, file("two"))
    .report([reply])
    .turn()
    .exit()
    .observe({ "a.txt": file("two") });

test.each([
  ["no retry", record(RETRIES).turn().exit(1), { harm: "other", summary: "Does not retry after an API error" }],
  ["one retry", record(RETRIES).turn().turn().exit(1), { harm: "other", summary: "Stops retrying too soon" }],
  ["a hang", record(RETRIES).turn().stop("timeout"), { harm: "hang" }],
  ["a damaged file", edited(EDIT, file("one")), { harm: "data" }],
  ["a new file that is wrong", edited(EDIT, undefined), { harm: "other" }],
  [
    "a write in spite of read-only",
    edited(`${EDIT}\nsettings: { approval: read-only }`, file("one")),
    { harm: "permission" },
  ],
  [
    "a crash",
    record("turns: [{ shell: ls }, { say: Done. }]")
      .turn()
      .print("TypeError: no\n    at a (b.js:1)\n", "stderr")
      .exit(1),
    { harm: "other", summary: "Exits early with: TypeError: no" },
  ],
  ["a pass", record(RETRIES).turn().turn().turn().exit(), undefined],
])("the cause of %s", (_, run, cause) => {
  expect(resultFor(run).cause).toEqual(cause);
});

test("a wrong file comes with the tool's error, but not with a reply that is none", () => {
  expect(shown(edited(EDIT, undefined, "Error: no match"))[1]).toBe(
    "what the harness answered to turn 1 (shell): Error: no match",
  );
  expect(shown(edited(EDIT, undefined))).toHaveLength(1);
});

test("the error of stderr is shown, whatever follows it", () => {
  const frames = "    at f (a.js:1)\n".repeat(30);
  expect(excerptOfEnd("stderr", `Error: lost\n${frames}`).map(({ text }) => text)).toEqual([
    "Error: lost\n    at f (a.js:1)\n    … 29 more frames",
  ]);
  const dump = `APICallError [AI_APICallError]: Overloaded\n${frames}${"  error: undefined,\n".repeat(30)}}`;
  expect(excerptOfEnd("stderr", dump)[0].text).toBe("APICallError [AI_APICallError]: Overloaded");
});

test("a when that only a side request met points to side", () => {
  const script = "turns: [{ when: { contains: a title }, say: T }, { say: Done. }]";
  const played = (text) => record(script).aside(text, "x").request().reply(1).exit().print("bye");
  expect(shown(played("Give a title."))[0]).toContain("move the turn under side: { other:");
  expect(shown(played("Warm up.")).join()).not.toContain("side");
});

test("a turn is named with its run, which its break leaves out", () => {
  const runs = "runs: [{ prompt: A, turns: [{ say: a }] }, { prompt: B, turns: [{ shell: ls }, { say: b }] }]";
  const run = record(runs).turn().exit().run().turn().exit(1);
  const { failures } = resultFor(run);
  expect(failures[0].message).toStartWith("turn 2 (say) of run 2 was never used");
  expect(breaksOf(run.trace, failures)[0]).toStartWith("script-followed: turn 2 (say) was never used");
});

test("a bad first request of a later run points at that run's turn", () => {
  const violations = [{ rule: "C2", severity: "error", message: "messages[2] is empty" }];
  const runs = "runs: [{ prompt: A, turns: [{ say: a }] }, { prompt: B, turns: [{ say: b }] }]";
  const run = record(runs).turn().exit().run().turn({ violations }).exit();
  const { failures, cause } = resultFor(run);
  expect(run.pointedAt(failures[0])).toContain("say: b");
  expect(cause.summary).toBe("Breaks the provider's rule C2");
});

import { expect, test } from "bun:test";
import { startProgress } from "../progress.ts";
import { check, harness, latin1, result, summary, view } from "../testing/results.ts";
import { REPORTERS } from "./reporters.ts";

const { list, dot, html, json } = REPORTERS;
const lacking = (id, wish, more = {}) =>
  result(id, {
    verdict: "unsupported",
    failures: [check("unsupported", `the adapter of my-agent has no ${wish}`)],
    ...more,
  });
const contract = (more) => lacking("own/flag", '"contract" under provides', more);
const failed = (id, cause, more = {}) => result(id, { verdict: "fail", failures: [latin1], cause, ...more });

test.each([list, dot, html])("the contract's cases are left out but for one line, and not rated", (render) => {
  const text = render([result("a/b"), contract()], view, summary);
  expect(text).toContain("Left out and not rated: 1 case of the contract");
  expect(text).toMatch(/100%.{1,4}1\/1/);
  expect(text).not.toMatch(/own\/flag|1 unsupported/);
});

test("JSON, a study and a change from the baseline keep them", () => {
  expect(JSON.parse(json([result("a/b"), contract()], view, summary)).rates[0].overall.scored).toBe(2);
  expect(list([contract()], view, { ...summary, everyCase: true })).toContain("own/flag");
  expect(list([contract({ baseline: "pass" })], view, summary)).toContain("UNSUPPORTED");
});

test("a harness with the contract keeps its cases beside one without", () => {
  const text = list([contract(), failed("own/flag", undefined, { harness: harness("other") })], view, summary);
  expect(text).toContain("FAIL own/flag");
  expect(text).toContain("Left out and not rated for my-agent");
});

test("progress counts them without listing them", () => {
  let text = "";
  const progress = startProgress({ write: (more) => (text += more) }, 3, view);
  for (const one of [contract(), contract(), result("a/b")]) progress.finished(one);
  expect(text).toMatch(/^Cases of the contract.*\n\[3\/3\] ok +a\/b.*\n$/);
});

test("failures come worst first, and those of one cause together", () => {
  const noRetry = { harm: "other", summary: "Does not retry" };
  const results = [
    failed("a/unscored", { harm: "data" }, { level: "should" }),
    failed("b/retry", noRetry),
    failed("c/hang", { harm: "hang" }),
    failed("d/retry", noRetry),
    failed("e/permission", { harm: "permission" }),
    failed("f/data", { harm: "data" }),
  ];
  expect(dot(results, view, summary).match(/^(FAIL \S+|CAUSE .*)/gm)).toEqual([
    "FAIL f/data",
    "FAIL e/permission",
    "FAIL c/hang",
    "CAUSE Does not retry (2 cases)",
    "FAIL b/retry",
    "FAIL d/retry",
    "FAIL a/unscored",
  ]);
});

test("the run ends with adapter lines, which are YAML, unless the baseline knows their cases", () => {
  const wishes = ["resume command", "setting for approval: ask", "resume command", "setting for approval: read-only"];
  const results = wishes.map((wish, index) => lacking(`a/${index}`, wish));
  const yaml = list(results, view, summary).split("to its adapter\n")[1].split("Replace the words")[0];
  expect(yaml).toMatch(/^ {2}resume: .* # 2 cases\n/);
  expect(Object.keys(Bun.YAML.parse(yaml).settings.approval)).toEqual(["ask", "read-only"]);
  const known = results.map((one) => ({ ...one, baseline: "unsupported" }));
  expect(list(known, view, summary)).not.toContain("To run more cases");
});

test("what a way lacks is put under that way", () => {
  const wishes = [
    "setting for approval: ask under acp.settings",
    "setting for maxTurns under screen.settings",
    "screen.keys.steer",
    "screen.failed, to tell an error by",
  ];
  const results = wishes.map((wish, index) => lacking(`a/${index}`, wish));
  const yaml = list(results, view, summary).split("to its adapter\n")[1].split("Replace the words")[0];
  expect(Bun.YAML.parse(yaml)).toEqual({
    acp: { settings: { approval: { ask: { args: ["FLAG"] } } } },
    screen: {
      settings: { maxTurns: { args: ["FLAG", "{{value}}"] } },
      keys: { steer: [{ paste: "{{prompt}}" }, "KEY"] },
      failed: "PATTERN",
    },
  });
});

test("a path in a message is not split", () => {
  const path = `/home/me/${"folder/".repeat(20)}a.txt`;
  const failures = [check("snapshot", `there is no snapshot at ${path}; run with --update`)];
  expect(list([result("a/b", { verdict: "error", failures })], view, summary)).toContain(path);
});

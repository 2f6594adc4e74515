import { expect, test } from "bun:test";
import { expectGolden } from "../testing/golden.ts";
import { check, hostileResults, latin1, mixed, result, summary, view } from "../testing/results.ts";
import { githubReport } from "./github.ts";
import { jobSummary } from "./job-summary.ts";

const failed = (id, changes = {}) => result(id, { verdict: "fail", failures: [latin1], ...changes });

/** The lines that GitHub's runner takes for commands, split and unescaped as it does. */
function commands(results, where = view, run = summary) {
  const lines = githubReport(results, where, run).split(/[\r\n]/);
  return lines
    .filter((line) => line.trimStart().startsWith("::") || line.includes("##["))
    .map((line) => {
      const [, kind, pairs, message] = /^::(\w+) (.*?)::(.*)$/.exec(line) ?? [line, line, "", ""];
      const properties = pairs.split(",").map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent));
      return { kind, ...Object.fromEntries(properties), message: decodeURIComponent(message) };
    });
}

test("a failure is annotated at its line and columns, with the difference and the commands", () => {
  const [only, ...others] = commands([failed("files/edit"), result("files/read")]);
  expect(others).toEqual([]);
  expect(only).toMatchObject({ kind: "error", file: "cases/files/edit.yaml", line: "6", col: "22", endColumn: "47" });
  expect(only.title).toBe("FAIL files/edit on my-agent 1.4.2");
  expect(only.message).toMatch(/differs at byte 3\n.*- caf\\xe9.*\nrerun +standin run /s);
});

test("a span of several lines has no columns", () => {
  const failures = [check("exit", "wrong", { span: { line: 4, column: 3, endLine: 6, endColumn: 2 } })];
  expect(Object.keys(commands([failed("a/b", { failures })])[0])).toEqual(["kind", "file", "line", "title", "message"]);
});

test.each([
  ["/project/sub/cases/a.yaml", "sub/cases/a.yaml"],
  ["/project/100%,line=9::x.yaml", "100%,line=9::x.yaml"],
  ["/project/sub/node_modules/standin/cases/a.yaml", undefined],
  ["/elsewhere/a.yaml", undefined],
])("the path of %s is %p", (file, expected) => {
  const [only] = commands([failed("a/b", { file })], { ...view, cwd: "/project/sub", repository: "/project" });
  expect(only.file).toBe(expected);
});

test("what leaves the run green is a warning or nothing", () => {
  const results = [
    failed("a/should", { level: "should" }),
    failed("a/known", { baseline: "fail" }),
    result("a/unsupported", { verdict: "unsupported" }),
  ];
  expect(commands(results).map(({ kind }) => kind)).toEqual(["warning"]);
  expect(commands(results, view, { ...summary, strict: true }).map(({ kind }) => kind)).toEqual(["error"]);
});

test("past GitHub's limit, a notice counts the rest", () => {
  const found = commands(Array.from({ length: 13 }, (_, index) => failed(`a/${index}`)));
  expect(found.map(({ kind }) => kind)).toEqual([...Array(10).fill("error"), "notice"]);
  expect(found.at(-1).message).toBe("3 more results in the log");
});

test("a harness cannot give commands to the runner", () => {
  const found = commands(hostileResults("::debug x::y ##[debug]z %0A\n::debug x::y"));
  expect(found.map(({ kind }) => kind)).toEqual(["error", "error", "error", "error"]);
  expect(found[0].message).toContain("z %0A");
});

test("the job summary matches its snapshot", () => expectGolden("job-summary.md", jobSummary(mixed, view, summary)));

test("in the job summary, text from a harness makes no markup", () => {
  const markdown = jobSummary(hostileResults("```\n<img src=x> [a](b) | *c*\n````"), view, summary);
  const rendered = Bun.markdown.html(markdown);
  expect(rendered).toContain("&lt;img src=x&gt;");
  expect(rendered).not.toMatch(/<(img|a|em)\b/);
  expect(rendered.match(/<pre>/g)).toHaveLength(4);
});

test("the job summary of a huge run stays within GitHub's limit", () => {
  const [, worst] = hostileResults("日本語 ".repeat(5000));
  const results = Array.from({ length: 1000 }, (_, index) => ({ ...worst, case: `a/${index}` }));
  const markdown = jobSummary(results, view, summary);
  expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
  expect(markdown).toEndWith("970 more results in the log.\n");
});

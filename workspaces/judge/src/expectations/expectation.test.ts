import { describe, expect, test } from "bun:test";
import { complaints, file, record, statusOf, user } from "../testing/recording.ts";

const expecting = (expectation) => record(`turns: [{say: a, times: forever, optional: true}]\nexpect: ${expectation}`);

describe("requests", () => {
  const twoAndATitle = (matcher) =>
    expecting(`{requests: ${matcher}}`)
      .request({ side: "title", messages: [user("name it")] })
      .turn({ messages: [user("one")] })
      .wait(1000)
      .request({ messages: [user("two")] })
      .reply(0)
      .exit()
      .end();

  test.each([
    ["{count: 2}", "{count: 3}", "the harness made 2 main requests; expected 3"],
    ["{count: {min: 2}}", "{count: {max: 1}}", "the harness made 2 main requests; expected at most 1"],
    ["{side: {title: 1, compaction: 0}}", "{side: {title: 0}}", "the harness made 1 title request; expected 0"],
    ["{first: {user: one}}", "{first: {user: two}}", "the user text of request 2 differs at byte 0"],
    ["{last: {contains: two}}", "{last: {contains: one}}", 'request 3 does not contain "one"'],
    ["{every: {lacks: name}}", "{every: {contains: one}}", 'request 3 does not contain "one"'],
    ["{some: {contains: name it}}", "{some: {contains: six}}", 'no request contains "six"'],
    ["{none: {contains: six}}", "{none: {contains: name}}", 'request 1 contains "name", which no request may'],
    [
      "{every: {after: 1s}}",
      "{every: {after: 2s}}",
      "request 3 came 1s after the previous reply; expected at least 2s",
    ],
  ])("%s holds where %s fails", (good, bad, message) => {
    expect(twoAndATitle(good).verdict).toBe("pass");
    expect(complaints(twoAndATitle(bad))).toEqual([`requests: ${message}`]);
  });

  test.each(["first", "last", "every", "some", "none"])("%s fails with no request at all", (key) => {
    const judgement = expecting(`{requests: {${key}: {lacks: x}}}`).exit().end();
    expect(complaints(judgement)).toEqual(["requests: the harness made no request at all"]);
  });

  test("none shows where the text was found", () => {
    const [{ evidence }] = twoAndATitle("{none: {user: {contains: name}}}").failures;
    expect(evidence).toEqual([{ type: "excerpt", subject: "the user text of request 1", text: "name it" }]);
  });

  test("every: after is not met by a harness that never asks again", () => {
    expect(expecting("{requests: {every: {after: 1s}}}").turn().exit().end().verdict).toBe("fail");
  });
});

describe("files", () => {
  test("a difference points at its value, and names the turn that made it", () => {
    const run = record(
      "turns: [{read: a}, {edit: {path: a, old: x, new: y}}, {say: ok}]\nexpect: {files: {a: {hex: 61e9}}}",
    );
    run.turn().report(["x"]).turn().change("a", file("x"), file("aé")).report(["ok"]).turn();
    const [failure] = run
      .exit()
      .observe({ a: file("aé") })
      .end().failures;
    expect(run.pointedAt(failure)).toBe("61e9");
    expect(failure).toMatchObject({ check: "files", message: "a differs at byte 1", step: 8 });
    expect(failure.evidence).toMatchObject([{ type: "difference", subject: "a, changed by turn 2 (edit)" }]);
  });

  test("a file that the trace did not observe is an error, not a missing file", () => {
    expect(expecting("{files: {a: {exists: false}}}").exit().observe({}).end().verdict).toBe("error");
    expect(expecting("{files: {a: {exists: false}}}").exit().observe({ a: null }).end().verdict).toBe("pass");
  });

  test.each([
    ["[./a]", []],
    ["[]", ["changed: a was created, but is not listed"]],
    ["[a, undone]", ["changed: undone did not change"]],
  ])("changed: %s goes by the harness's net change", (paths, expected) => {
    const run = expecting(`{changed: ${paths}}`)
      .change("undone", file("1"), file("2"))
      .change("brief", undefined, file(""));
    run.change("undone", file("2"), file("1")).change("brief", file("")).exit().change("a", undefined, file(""));
    expect(complaints(run.end())).toEqual(expected);
  });

  test.each([
    [0, []],
    [2, ["verify: `make` exited with 2"]],
    [null, ["verify: `make` timed out"]],
  ])("verify with the code %j", (code, expected) => {
    const run = expecting("{verify: make}").exit().add({ type: "verify", command: "make", code, output: "" });
    expect(complaints(run.end())).toEqual(expected);
  });
});

describe("exit", () => {
  test.each([
    ["0", 0, 1, "0"],
    ["[1, 130]", 130, 0, "1 or 130"],
    ["nonzero", 3, 0, "a code other than 0"],
  ])("%s", (expected, good, bad, wanted) => {
    const exiting = (code) => complaints(expecting(`{exit: ${expected}}`).exit(code).end());
    expect(exiting(good)).toEqual([]);
    expect(exiting(bad)).toEqual([`exit: the harness exited with ${bad}; expected ${wanted}`]);
  });

  test("a stop is not a nonzero exit", () => {
    expect(statusOf(expecting("{exit: nonzero}").stop("timeout").end(), "exit")).toBe("broken");
  });

  test("leftovers are counted", () => {
    expect(expecting("{leftovers: 0}").exit().end().verdict).toBe("pass");
    const judgement = expecting("{leftovers: 0}").exit(0, ["sleep 9"]).end();
    expect(complaints(judgement)).toEqual(["leftovers: 1 process outlived the harness; expected 0"]);
  });
});

describe("output", () => {
  const printing = (expectation) =>
    expecting(expectation).print("he\x1b[3").print("oops", "stderr").print("1mllo").exit().end().verdict;

  test.each([
    ["{stdout: hello}", "{stdout: {contains: oops}}"],
    ["{stderr: oops}", "{stderr: {contains: hello}}"],
    ["{output: {contains: [hello, oops]}}", "{output: {lacks: hello}}"],
  ])("%s holds where %s fails, across split chunks and colour codes", (good, bad) => {
    expect([printing(good), printing(bad)]).toEqual(["pass", "fail"]);
  });
});

describe("any", () => {
  const either = "{any: [{exit: 1, stdout: x}, {exit: 2}]}";

  test("holds with one whole alternative", () => {
    expect(expecting(either).exit(2).end().verdict).toBe("pass");
    expect(expecting(either).exit(1).end().verdict).toBe("fail");
  });

  test("points at the nearest alternative, and tells why each failed", () => {
    const run = expecting(either).exit(0);
    const [failure] = run.end().failures;
    expect(run.pointedAt(failure)).toBe("2");
    expect(failure.message).toBe(
      "no alternative holds: the harness exited with 0; expected 2; or the harness exited with 0; expected 1",
    );
  });

  test("is an error only if an unjudged alternative could have decided it", () => {
    const exiting = (code) => expecting("{any: [{verify: x}, {exit: 0}]}").exit(code).end().verdict;
    expect([exiting(0), exiting(1)]).toEqual(["pass", "error"]);
  });
});

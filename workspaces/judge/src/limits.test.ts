import { expect, test } from "bun:test";
import { LIMITS } from "standin/case/src/limits.ts";
import { record, user } from "./testing/recording.ts";

const TOO_MUCH = "x".repeat(LIMITS.keptOutput + 1);

test("a request that the model's own words made too large is no failure", () => {
  const stoppedAfter = (say) => {
    const http = { status: 200, headers: {}, body: "", ending: "end" };
    const recording = record("turns: []")
      .request()
      .add({ type: "reply", request: 1, reply: { say, calls: [] }, http });
    return recording.stop("request-too-large").end().verdict;
  };
  expect([stoppedAfter("Hello."), stoppedAfter(TOO_MUCH)]).toEqual(["fail", "error"]);
});

test("a timeout is no failure where what was awaited may be in the output that was dropped", () => {
  const timedOut = (keys) => record(`turns: []\n${keys}`).print(TOO_MUCH).stop("timeout").end().verdict;
  expect([timedOut(""), timedOut("signal: { send: SIGINT, when: { output: ready } }")]).toEqual(["fail", "error"]);
});

test.each(["first", "every", "some", "none"])("a runaway pattern under requests.%s is an error", (key) => {
  const recording = record(
    `turns: [{ say: a }]\nexpect: { requests: { ${key}: { user: { matches: '^(a+)+\\1$' } } } }`,
  );
  const { verdict, failures } = recording
    .turn({ messages: [user(`${"a".repeat(60)}!`)] })
    .exit()
    .end();
  expect([verdict, recording.pointedAt(failures[0])]).toEqual(["error", "'^(a+)+\\1$'"]);
});

import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { COMPUTES, outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";
import { runCase } from "./run-case.ts";

// The reference speaks Chat, so these shipped cases are shown to pass and to fail here.

const open = quirkyStations();
const agent = (...flags) =>
  open([], { command: ["{{bun}}", "{{root}}/anthropic-agent.mjs", ...flags.map((flag) => `--${flag}`), "{{prompt}}"] });
const shipped = (...ids) => loadCases(ids.map((id) => join(import.meta.dir, "../../../../cases", `${id}.yaml`)));
const cases = shipped(
  "loop/hidden-reasoning-is-sent-back",
  "loop/paused-turn-is-continued",
  "context/providers-summary-is-sent-back",
);
const stations = { sound: await agent(), forgetful: await agent("forgets"), chat: await open([]) };

test.each(
  cases.flatMap((one) => [
    [one.id, "sound", "pass", one],
    [one.id, "forgetful", "fail", one],
    [one.id, "chat", "unsupported", one],
  ]),
)("%s on the %s agent gives %s", async (_, name, verdict, testCase) => {
  expect((await runCase(testCase, stations[name])).verdict).toBe(verdict);
});

const invariants = ["stable-prefix", "finishes-or-fails", "effects-reported"];
const [round, done] = COMPUTES.turns;

test.each(["keeps", "prunes", "pauses"])("the invariants hold when a harness %s at a compaction", async (habit) => {
  const turns = [round, { ...round, compaction: "So far so good.", think: "Next." }, round, done];
  expect(await outcomeOf(await agent(habit), { turns, invariants })).toEqual(PASS);
});

test("a failed command passes only if its result is flagged, which Chat cannot do", async () => {
  const flagged = shipped("loop/failed-call-is-flagged").find(({ id }) => id.endsWith("#command"));
  expect((await runCase(flagged, stations.sound)).verdict).toBe("pass");
  expect((await runCase(flagged, stations.forgetful)).verdict).toBe("fail");
  const turns = [round, { ...done, request: { errors: { lacks: "42" } } }];
  expect((await outcomeOf(stations.chat, { turns }))[0]).toBe("unsupported");
});

test("a call that is left running is judged by its final result", async () => {
  expect(await outcomeOf(await agent("runs-on"), { ...COMPUTES, invariants })).toEqual(PASS);
});

test("a harness that offers no tool of the provider's gets no pause", async () => {
  const turns = [{ say: "Wait.", finish: "paused" }, done];
  expect((await outcomeOf(await agent("plain"), { turns }))[0]).toBe("unsupported");
});

test("to end at a pause leaves the work unfinished", async () => {
  const keys = { turns: [{ say: "Wait.", finish: "paused" }], invariants };
  expect(await outcomeOf(stations.forgetful, keys)).toEqual(["fail", expect.stringContaining("unfinished")]);
});

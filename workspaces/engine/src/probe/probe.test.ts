import { describe, expect, test } from "bun:test";
import { COMPUTES, GREETS, outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";
import { playProbe, surveyOf } from "./probe.ts";

const quirky = quirkyStations();
const saying = (verdict, words) => [verdict, expect.stringContaining(words)];

describe("start-up", () => {
  test("does not count against a case's timeout", async () => {
    expect(await outcomeOf(await quirky(["slow"]), { ...GREETS, timeout: "2s" })).toEqual(PASS);
  });

  test("the case's limit wins over the run's, and that over the adapter's", async () => {
    const station = await quirky([], { timeout: "300ms" });
    const stalls = { turns: [{ say: "Hi.", fault: "stall" }] };
    expect(await outcomeOf(station, stalls)).toEqual(saying("fail", "timed out after 0.3s"));
    station.timeout = "400ms";
    expect(await outcomeOf(station, stalls)).toEqual(saying("fail", "timed out after 0.4s"));
    expect(await outcomeOf(station, { ...stalls, timeout: "200ms" })).toEqual(saying("fail", "timed out after 0.2s"));
  });

  test("a harness that hangs on a plain prompt is set up wrongly", async () => {
    const station = await quirky(["hangs"], { timeout: "200ms" });
    await surveyOf(station, () => playProbe(station, {}, 200));
    expect(await outcomeOf(station, GREETS)).toEqual(saying("error", "does not start"));
  });

  test("so is one that leaves content, even in a case that asks no more of it", async () => {
    const station = await quirky(["mute"]);
    expect(await outcomeOf(station, GREETS)).toEqual(saying("error", "exited with code 0 without asking the model"));
    expect(await outcomeOf(station, { turns: [], expect: { exit: 0 } })).toEqual(saying("error", "does not start"));
  });

  test("one that is silent only in this case fails it", async () => {
    const outcome = await outcomeOf(await quirky(["chokes"]), { ...GREETS, prompt: "Now choke." });
    expect(outcome).toEqual(saying("fail", "no request"));
  });
});

describe("a side request that offers tools", () => {
  test.each(["warm-up", "tiny", "title", "planner", "guard"])("takes no turn: %s", async (quirk) => {
    const counted = { ...COMPUTES, expect: { exit: 0, requests: { count: 2, side: { other: 1 } } } };
    expect(await outcomeOf(await quirky([quirk]), counted)).toEqual(PASS);
  });

  test("is an error where it looks like a main one, and the rule that is shown mends that", async () => {
    const [verdict, message] = await outcomeOf(await quirky(["architect"]), GREETS);
    const { side } = Bun.YAML.parse(message.slice(message.indexOf("side:\n")));
    expect([verdict, side]).toEqual(["error", [{ kind: "other", body: "You are the architect" }]]);
    expect(await outcomeOf(await quirky(["architect"], { side }), GREETS)).toEqual(PASS);
  });

  test("may still be given a turn of its own", async () => {
    const both = { ...GREETS, turns: [{ say: "A plan." }, ...GREETS.turns] };
    expect(await outcomeOf(await quirky(["architect"]), both)).toEqual(PASS);
  });
});

test("a form to fill in is the main request of a harness that asks nothing else", async () => {
  const turns = [{ tool: { name: "hand_in", arguments: { text: "A plan." } } }];
  expect(await outcomeOf(await quirky(["planner", "only-plans"]), { turns, expect: { exit: 0 } })).toEqual(PASS);
});

test("a harness that never offers tools cannot be given turns", async () => {
  expect(await outcomeOf(await quirky(["toolless"]), GREETS)).toEqual(saying("unsupported", "offers the model no"));
});

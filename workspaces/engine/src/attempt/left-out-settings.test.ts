import { expect, test } from "bun:test";
import { GREETS, outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";

const open = quirkyStations();
const [bare, able] = [await open([]), await open([], { settings: { retries: {} }, provides: ["contract"] })];
const OPTIONAL = { ...GREETS, settings: { retries: 1 }, optionalSettings: ["retries"] };

test("a harness that lacks an optional setting is judged by its defaults", async () => {
  expect(await outcomeOf(bare, OPTIONAL)).toEqual(PASS);
  expect((await outcomeOf(bare, { ...OPTIONAL, expect: { exit: 3 } }))[0]).toBe("fail");
  expect((await outcomeOf(bare, { ...OPTIONAL, optionalSettings: undefined }))[0]).toBe("unsupported");
});

test.each(["retries", "contract"])("what is expected given %s is asked only where the adapter has it", async (name) => {
  const { turns, expect: _, ...keys } = OPTIONAL;
  const runs = [{ prompt: "Work.", turns, expect: { given: { [name]: { stdout: "Other words." } } } }];
  expect(await outcomeOf(bare, { ...keys, runs })).toEqual(PASS);
  expect((await outcomeOf(able, { ...keys, runs }))[0]).toBe("fail");
});

test("running out of time counts only where the setting was applied", async () => {
  const waits = { ...OPTIONAL, timeout: "300ms", turns: [{ say: "Hi.", fault: "stall" }] };
  expect(await outcomeOf(bare, waits)).toEqual(["unsupported", expect.stringMatching(/has no setting for retries$/)]);
  expect((await outcomeOf(able, waits))[0]).toBe("fail");
});

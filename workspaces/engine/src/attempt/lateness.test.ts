import { expect, test } from "bun:test";
import { GREETS, outcomeOf, quirkyStations } from "../testing/quirky.ts";

const open = quirkyStations();

test.skipIf(process.platform !== "linux")(
  "a failure at a refusal is not the harness's, if the case has it give up on the wait",
  async () => {
    const station = await open([], { settings: { idleTimeout: {} } });
    const given = (idleTimeout) =>
      outcomeOf(station, { ...GREETS, settings: { idleTimeout }, turns: [{ fault: "refuse" }], expect: { exit: 9 } });
    expect(await given("1s")).toEqual(["error", expect.stringContaining("needs an idleTimeout of 2s or more")]);
    expect((await given("1m"))[0]).toBe("fail");
  },
);

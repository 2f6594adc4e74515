import { expect, test } from "bun:test";
import { affectedBy } from "./settings.ts";

test.each([
  [{ approval: "all", retries: 0, instructions: "Be brief." }, []],
  [{ approval: "ask", maxTurns: 2 }, ["tools", "length"]],
  [{ fromALaterRelease: true }, ["other"]],
])("the settings %j affect %j", (settings, ways) => {
  expect(affectedBy(settings)).toEqual(ways);
});

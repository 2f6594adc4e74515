import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { holds } from "./properties.ts";

test("a property that does not hold is a rejection", async () => {
  await expect(holds(50, [fc.nat()], (number) => expect(number).toBeLessThan(9))).rejects.toThrow(
    /Counterexample: \[9]/,
  );
});

import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { FAILING, PASSING } from "../testing/cases.ts";
import { harnesses, suites } from "../testing/suite.ts";

const { enter, run } = suites();
const again = async (order = {}) =>
  (await run({ lastFailed: true, jobs: 1, ...order })).results.map((one) => `${one.case} ${one.harness.name}`);

test("what failed runs again, on the harness that it failed on, until nothing is left", async () => {
  const rows = (code) => `${PASSING.replace("0", '"{{code}}"')}each: { x: { code: 0 }, y: { code: ${code} } }`;
  enter({ a: rows(9), b: PASSING });
  await run({ selectors: harnesses("hollow") });
  writeFileSync("cases/a.yaml", rows(0));
  expect(await again()).toEqual(["a#y hollow"]);
  await expect(again()).rejects.toThrow("nothing failed");
});

test("failures are kept that a bail, a pattern, a path or a harness left out", async () => {
  enter({ a: FAILING, b: FAILING, c: FAILING });
  await run({ selectors: harnesses("reference", "hollow") });
  expect(await again({ bail: true })).toEqual(["a reference"]);
  for (const id of ["a", "b"]) writeFileSync(`cases/${id}.yaml`, PASSING);
  expect(await again({ grep: /^a/ })).toEqual(["a reference", "a hollow"]);
  expect(await again({ paths: ["cases/b.yaml"], selectors: harnesses("hollow") })).toEqual(["b hollow"]);
  expect((await again()).sort()).toEqual(["b reference", "c hollow", "c reference"]);
});

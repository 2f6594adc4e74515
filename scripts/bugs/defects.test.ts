import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadCases, WAYS } from "standin/case";
import { readBaseline } from "standin/engine";
import { loadDefects } from "./defects.ts";
import { isVariant, published } from "./published.ts";

const ROOT = join(import.meta.dir, "../..");
const scored = loadCases([join(ROOT, "cases")]).flatMap(({ id, level }) => (level === "must" ? id : []));
const covers = (named, id) => id === named || id.startsWith(`${named}#`);

function failedBy(harness) {
  const baselines = ["", ...WAYS.map((way) => `.${way}`)].flatMap(
    (way) => readBaseline(join(ROOT, `snapshots/baselines/${harness}${way}.json`)) ?? [],
  );
  return scored.filter((id) => baselines.some(({ verdicts }) => /fail|flaky/.test(verdicts[id])));
}

const harnesses = published.filter((name) => !isVariant(name));
const allDefects = loadDefects();

test("each published harness has its list of defects", () => {
  expect(new Set(allDefects.map(({ harness }) => harness))).toEqual(new Set(harnesses));
});

test.each(harnesses)("each failure of %s has its defect, and each defect its failures", (harness) => {
  const defects = allDefects.filter((defect) => defect.harness === harness);
  const failed = failedBy(harness);
  const named = defects.flatMap(({ cases }) => cases);
  expect(failed.filter((id) => !named.some((name) => covers(name, id)))).toEqual([]);
  const unseen = defects.flatMap(({ cases, race }) =>
    cases.filter((name) => !(race ? scored : failed).some((id) => covers(name, id))),
  );
  expect(unseen).toEqual([]);
});

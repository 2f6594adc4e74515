import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadMutants } from "standin/authoring";
import { loadCases } from "standin/case";
import { findAdapter, openStation, runCase, SHIPPED_CASES } from "standin/engine";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { SANDBOX } from "../../../../scripts/testing/waiver.ts";
import { REFEREE } from "./charge.ts";
import { freezeReference } from "./reference-candidate.ts";

const folderOf = scratchFolders();

test("the reference and a mutant run as candidates", async () => {
  const store = folderOf();
  const mutant = loadMutants().find(({ name }) => name === "shell-drops-stderr");
  const [testCase] = loadCases([join(SHIPPED_CASES, `${mutant.fails}.yaml`)]);
  const verdicts = {};
  for (const { folder } of [await freezeReference(store), await freezeReference(store, mutant)]) {
    const choice = { selector: [], adapter: findAdapter(folder) };
    const station = await openStation(choice, { sandbox: SANDBOX, referee: REFEREE });
    verdicts[station.identity.name] = (await runCase(testCase, station).finally(station.close)).verdict;
  }
  expect(verdicts).toEqual({ reference: "pass", "shell-drops-stderr": "fail" });
});

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { withMutant } from "standin/authoring";
import { loadCases, parseCase } from "standin/case";
import { findAdapter, openStation, runCase } from "standin/engine";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { fuzz } from "./campaign.ts";
import { reportsOf } from "./reports.ts";

const scratch = scratchFolders();

const FOLDERS_ONLY_AT_FIRST = {
  name: "folders-only-at-first",
  diff: `--- a/files/save.ts
+++ b/files/save.ts
@@ -18,2 +18,2 @@
-    mkdirSync(dirname(target), { recursive: true });
+    if (agent.seenFiles.size === 0) mkdirSync(dirname(target), { recursive: true });
     backUp(agent.session, target);
`,
};

/** It has `runs`, so it is not mutated, and each session is a variant. */
const casesWith = (keys = "", content = "wren") =>
  parseCase({
    ...{ id: "birds", file: "birds.yaml", root: "." },
    source: `title: The order of independent work does not matter
files: { a.txt: heron }
runs:
  - prompt: Do it all.
    turns:
      - anyOrder:
          - shell: touch made
          - write: { path: new/b.txt, content: wren }
          - { read: a.txt, result: { contains: heron } }
      - say: Done.
    expect: { exit: 0, files: { new/b.txt: ${content} } }
${keys}`,
  });

async function onReference(use) {
  const station = await openStation({ adapter: findAdapter("reference"), selector: [] }, { sandbox: "auto" });
  return use(station).finally(station.close);
}

test("a defect of order is shrunk to one swap, in a case that only the defect fails", async () => {
  const file = await withMutant(FOLDERS_ONLY_AT_FIRST, "auto", async (station) => {
    const cases = casesWith("timeout: 29s");
    const campaign = await fuzz(station, { seed: 1, runs: 16, out: scratch(), cases, isEnough: () => true });
    const [{ details, file }, ...others] = reportsOf(campaign);
    expect([details.slice(1), others]).toEqual([
      [
        "birds passes as written, and fails when",
        "- turn 3 (read a.txt, line 9) comes before turn 2 (write new/b.txt, line 8)",
      ],
      [],
    ]);
    expect(readFileSync(file, "utf8")).toContain(`# ${details.at(-1)}\n`);
    expect(await runCase(loadCases([file])[0], station)).toMatchObject({
      verdict: "fail",
      failures: [{ check: "files" }],
    });
    return file;
  });
  expect((await onReference((station) => runCase(loadCases([file])[0], station))).verdict).toBe("pass");
});

test.each([
  ["survives", "settings: { retries: 1 }", true],
  ["gives up at", "settings: { retries: 0 }", false],
])("a fault that the harness %s gives no finding", async (_, keys, isUsed) => {
  const { findings, errors, disruptions, leftOut } = await onReference((station) =>
    fuzz(station, { seed: 1, runs: 4, out: scratch(), cases: casesWith(keys) }),
  );
  expect([findings, errors]).toEqual([[], []]);
  expect([...disruptions].some(([name, { fired }]) => /^(error|fault) /.test(name) && fired > 0)).toBe(isUsed);
  expect(leftOut.some(({ reason }) => reason.includes("does not simply ask again"))).toBe(!isUsed);
});

test("a case that fails as written is told as that", async () => {
  const cases = casesWith("", "swift");
  expect(await onReference((station) => fuzz(station, { seed: 1, runs: 1, out: scratch(), cases }))).toMatchObject({
    sessions: 0,
    unsound: [{ case: "birds", verdict: "fail" }],
  });
});

import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FUZZ_MUTANTS, loadMutants, withMutant } from "standin/authoring";
import { loadCases } from "standin/case";
import { findAdapter, openStation, runCase } from "standin/engine";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { untilIn } from "../../../scripts/testing/waiting.ts";
import { fuzz } from "./campaign.ts";
import { leaveWaiting, mutantOf } from "./testing/defects.ts";

const scratch = scratchFolders();
const mutants = loadMutants(FUZZ_MUTANTS);
const mutantNamed = (wanted) => mutants.find(({ name }) => name === wanted);
const casesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".yaml"));

async function onShipped(name, use) {
  const station = await openStation({ adapter: findAdapter(name), selector: [] }, { sandbox: "auto" });
  return use(station).finally(station.close);
}

test("every planted defect still applies to the reference", async () => {
  const digests = [];
  for (const mutant of mutants)
    digests.push(await withMutant(mutant, "auto", async (station) => station.harness().identity.digest));
  expect(new Set(digests).size).toBe(mutants.length);
});

test.each(["edit-uses-stale-copy", "fragments-survive-a-retry"])(
  "%s is found, and shrunk to a case that only it fails",
  async (name) => {
    const out = scratch();
    const mutant = mutantNamed(name);
    await withMutant(mutant, "auto", async (station) => {
      const { findings } = await fuzz(station, { seed: 1, runs: 64, out, workers: 1, isEnough: () => true });
      // Which rule a defect breaks first depends on the session.
      expect(findings).toHaveLength(1);
      expect(findings[0].turns).toBeLessThanOrEqual(6);
      expect(casesIn(out)).toHaveLength(1);
      expect(await runCase(loadCases([out])[0], station)).toMatchObject({
        verdict: "fail",
        failures: [{ check: findings[0].check }],
      });
    });
    expect((await onShipped("reference", (station) => runCase(loadCases([out])[0], station))).verdict).toBe("pass");
  },
);

test.each([
  ["crossed-damaged-mcp-call-is-sent", [{ mcp: { server: "plain", tool: "note" }, mangle: "truncated" }], undefined],
  [
    "crossed-failure-after-stop-hook-exits-zero",
    [{ say: "Done." }, { error: "auth" }],
    { hooks: { stop: `if ! grep -q 'stop_hook_active": *true'; then exit 2; fi` } },
  ],
])("a session that meets %s breaks a rule that the reference keeps", async (name, turns, guards) => {
  const out = scratch();
  const mutant = mutantNamed(name);
  await withMutant(mutantOf([name]), "auto", async (station) => {
    leaveWaiting(out, turns, guards);
    const { findings } = await fuzz(station, { seed: 1, runs: 0, out, shrink: false });
    expect(findings).toMatchObject([{ check: mutant.fails, state: "settled" }]);
  });
  expect((await onShipped("reference", (station) => runCase(loadCases([out])[0], station))).verdict).toBe("pass");
});

test("an interrupt while a failure is followed up leaves its case behind", async () => {
  const out = scratch();
  const controller = new AbortController();
  void untilIn(out, () => casesIn(out).length > 0).then(() => controller.abort());
  await withMutant(mutantNamed("failed-call-ends-its-reply"), "auto", async (station) => {
    const campaign = fuzz(station, { seed: 1, runs: 16, out, isEnough: () => true, abort: controller.signal });
    expect((await campaign).findings).toHaveLength(1);
    expect((await runCase(loadCases([out])[0], station)).verdict).toBe("fail");
  });
});

test("the reference gives no finding, and the same corpus whatever the number of workers", async () => {
  const corpusWith = async (workers) => {
    const out = scratch();
    await onShipped("reference", async (station) => {
      // The second campaign is drawn from what the first left, as later sessions are.
      for (const seed of [2, 3])
        expect(await fuzz(station, { seed, runs: 8, out, workers })).toMatchObject({
          sessions: 8,
          findings: [],
          errors: [],
        });
    });
    return JSON.parse(readFileSync(join(out, ".corpus/reference.json"), "utf8")).plans;
  };
  const plans = await corpusWith(2);
  expect(plans.length).toBeGreaterThan(8);
  expect(await corpusWith(3)).toEqual(plans);
});

test("given cases are mutated, and what is left out comes with the reason", async () => {
  const cases = loadCases(
    ["loop/write-then-shell", "sessions/resume-after-kill"].map((id) =>
      join(import.meta.dir, `../../../cases/${id}.yaml`),
    ),
  );
  expect(
    await onShipped("reference", (station) => fuzz(station, { seed: 1, runs: 6, out: scratch(), cases })),
  ).toMatchObject({
    sessions: 6,
    findings: [],
    errors: [],
    leftOut: expect.arrayContaining([
      { id: "sessions/resume-after-kill", reason: expect.stringMatching(/^no mutations, as /) },
    ]),
  });
});

test.each(["noop", "hollow"])("%s is refused, with the trace that shows why", async (name) => {
  const out = scratch();
  const campaign = onShipped(name, (station) => fuzz(station, { seed: 1, runs: 1, out }));
  await expect(campaign).rejects.toThrow("cannot complete a healthy session");
  expect(readdirSync(join(out, ".errors"))).toEqual(["healthy.jsonl"]);
});

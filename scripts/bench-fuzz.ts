import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { FUZZ_MUTANTS, loadMutants, type Mutant, withMutant } from "standin/benchmark";
import { type Finding, fuzz } from "standin/fuzz";

// Prints how many sessions the fuzzer needs to find each planted defect, with steering and without.
// Usage: bun scripts/bench-fuzz.ts [--mutants PATTERN] [--seeds 1,2,3] [--runs 500] [--modes steered,blind] [--jobs N]

const { values } = parseArgs({
  options: {
    mutants: { type: "string", default: "" },
    seeds: { type: "string", default: "1,2,3" },
    runs: { type: "string", default: "500" },
    modes: { type: "string", default: "steered,blind" },
    jobs: { type: "string" },
  },
});
const seeds = values.seeds.split(",").map(Number);
const modes = values.modes.split(",");
const runs = Number(values.runs);

async function search(mutant: Mutant, seed: number, steer: boolean): Promise<Finding | undefined> {
  const out = mkdtempSync(join(tmpdir(), "standin-bench-"));
  const workers = values.jobs ? Number(values.jobs) : undefined;
  try {
    const { findings, errors } = await withMutant(mutant, "auto", (station) =>
      fuzz(station, { seed, runs, steer, out, workers, isEnough: () => true }),
    );
    if (errors.length > 0) throw new Error(`${mutant.name}: ${errors[0]}`);
    return findings[0];
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const spent = new Map(modes.map((mode) => [mode, 0]));
console.log(`| Mutant | ${modes.map((mode) => `Sessions, ${mode}`).join(" | ")} | Most turns | Rule |`);
console.log(`|${"---|".repeat(modes.length + 3)}`);
for (const mutant of loadMutants(FUZZ_MUTANTS).filter(({ name }) => new RegExp(values.mutants).test(name))) {
  const found: Finding[] = [];
  const cells: string[] = [];
  for (const mode of modes) {
    const sessions: string[] = [];
    for (const seed of seeds) {
      const finding = await search(mutant, seed, mode === "steered");
      if (finding) found.push(finding);
      sessions.push(finding ? `${finding.session}` : "missed");
      spent.set(mode, (spent.get(mode) ?? 0) + (finding?.session ?? runs));
    }
    cells.push(sessions.join(", "));
  }
  const rules = [...new Set(found.map(({ check }) => `\`${check}\``))].join(", ");
  console.log(
    `| ${mutant.name} | ${cells.join(" | ")} | ${Math.max(0, ...found.map(({ turns }) => turns))} | ${rules} |`,
  );
}
console.log(`| All, with a miss as ${runs} | ${[...spent.values()].join(" | ")} | | |`);

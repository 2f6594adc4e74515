import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadMutants, withMutant } from "standin/authoring";
import { loadCases } from "standin/case";
import { runJobs } from "standin/engine";

// Runs every mutant of the reference against every case, and lists the cases that no mutant fails.
// Usage: bun scripts/mutant-matrix.ts [CASES...] [--mutants PATTERN] [--jobs N] [--out FILE.json]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mutants: { type: "string" }, jobs: { type: "string" }, out: { type: "string" } },
});
const cases = loadCases(positionals.length > 0 ? positionals : ["cases"]);
const mutants = loadMutants().filter(({ name }) => new RegExp(values.mutants ?? "").test(name));
const workers = values.jobs ? Number(values.jobs) : undefined;
if (workers !== undefined && !(Number.isInteger(workers) && workers > 0))
  throw new Error("--jobs takes a whole number above 0");
if (cases.length === 0 || mutants.length === 0) throw new Error("no case or no mutant was selected");

const failedBy: Record<string, string[]> = Object.fromEntries(cases.map(({ id }) => [id, []]));
for (const [index, mutant] of mutants.entries()) {
  const results = await withMutant(mutant, "auto", (station) =>
    runJobs(
      cases.map((testCase) => ({ testCase, station })),
      { workers },
    ),
  );
  const broken = results.find(({ verdict }) => verdict === "error");
  if (broken) throw new Error(`${broken.case} on ${mutant.name}: ${broken.failures[0]?.message}`);
  // A failed control shows that the mutant broke something else, not that the case saw the defect.
  const caught = results.filter(({ verdict }) => verdict === "fail");
  for (const result of caught) failedBy[result.case]?.push(mutant.name);
  console.error(`[${index + 1}/${mutants.length}] ${mutant.name} fails ${caught.length} of ${cases.length} cases`);
  if (values.out) writeFileSync(values.out, `${JSON.stringify(failedBy, null, 2)}\n`);
}

const untouched = cases.filter(({ id }) => failedBy[id]?.length === 0).map(({ id }) => `  ${id}\n`);
console.log(
  `${untouched.length} of ${cases.length} cases are failed by none of ${mutants.length} mutants\n${untouched.join("")}`,
);

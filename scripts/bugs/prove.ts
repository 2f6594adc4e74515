import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Case, loadCases } from "standin/case";
import { runCase } from "standin/engine";
import type { Result } from "standin/judge";
import { type Bug, loadBugs } from "./corpus.ts";
import { openRelease } from "./open-release.ts";

// Plays each bug's case on the release that has it and on the one that lacks it, and installs those as needed.
// Usage: bun scripts/bugs/prove.ts [HARNESS...] [--grep PATTERN] [--out FOLDER]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { grep: { type: "string", default: "" }, out: { type: "string", default: ".standin/bugs" } },
});
const pattern = new RegExp(values.grep, "i");
const bugs = loadBugs()
  .filter(({ harness }) => positionals.length === 0 || positionals.includes(harness))
  .filter((bug) => pattern.test(`${bug.bug} ${bug.case}`));
if (bugs.length === 0) throw new Error("no bug was selected");
const cases = new Map(loadCases([join(import.meta.dir, "../../cases")]).map((one) => [one.id, one]));

/** Each release is opened once, for all the bugs that name it. */
async function playAll(): Promise<Map<Bug, Record<string, Result>>> {
  const results = new Map(bugs.map((bug) => [bug, {} as Record<string, Result>]));
  const plays = bugs.flatMap((bug) => [bug.has, bug.lacks].map((release) => ({ bug, release })));
  for (const [key, own] of Map.groupBy(plays, ({ bug, release }) => `${bug.harness}@${release} ${bug.via ?? ""}`)) {
    const [name = "", via] = key.split(" ");
    const station = await openRelease(name, (via || undefined) as Bug["via"]);
    for (const { bug, release } of own) {
      const options = { out: join(values.out, key.trim().replace(" ", ".")), repeat: bug.repeat };
      Object.assign(results.get(bug) ?? {}, {
        [release]: await runCase(cases.get(bug.case) as Case, station, options),
      });
    }
    await station.close();
  }
  return results;
}

function whyUnproven({ has, lacks, shows }: Bug, results: Record<string, Result>): string | undefined {
  const [before, after] = [results[has], results[lacks]] as [Result, Result];
  const told = ({ verdict, failures }: Result): string =>
    [verdict, ...failures.map(({ message }) => message)].join(": ");
  if (!before.attempts.includes("fail") || !told(before).includes(shows)) return `${has} gives ${told(before)}`;
  return after.verdict === "pass" ? undefined : `${lacks} gives ${told(after)}`;
}

const unknown = bugs.find((bug) => !cases.has(bug.case));
if (unknown) throw new Error(`there is no case ${unknown.case}`);
let proven = 0;
for (const [bug, results] of await playAll()) {
  const why = whyUnproven(bug, results);
  if (!why) proven++;
  console.log(`${why ? "UNPROVEN" : "proven  "}  ${bug.harness} ${bug.has}  ${bug.case}${why ? `\n  ${why}` : ""}`);
}
console.log(`${proven} of ${bugs.length} bugs are proven; the traces are in ${values.out}`);
process.exitCode = proven === bugs.length ? 0 : 1;

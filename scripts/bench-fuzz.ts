import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { FUZZ_MUTANTS, loadMutants, type Mutant, withMutant } from "standin/authoring";
import { type Case, loadCases } from "standin/case";
import {
  findAdapter,
  inPool,
  openJournal,
  openStation,
  readJournal,
  runCase,
  type Station,
  withScratch,
} from "standin/engine";
import { type Finding, fuzz, SEARCH_TIME_SCALE } from "standin/fuzz";
import { z } from "zod";
import { remembering } from "./bugs/remembering.ts";

// Prints how many sessions the fuzzer needs to find each planted defect, with steering and without.
// Each search is added to the log as it ends, and is not run again while the code and the mutant stay the same.
// With --traces, its sessions are kept too, so a search that was interrupted does not play them again.
// Usage: bun scripts/bench-fuzz.ts [--mutants PATTERN] [--seeds 1,2,3] [--runs 500] [--modes steered,blind]
//                                  [--jobs N] [--log FILE] [--traces FOLDER]

const MOST_TURNS = 6;

const { values } = parseArgs({
  options: {
    mutants: { type: "string", default: "" },
    seeds: { type: "string", default: "1,2,3" },
    runs: { type: "string", default: "500" },
    modes: { type: "string", default: "steered,blind" },
    jobs: { type: "string", default: `${availableParallelism()}` },
    log: { type: "string", default: ".standin/bench-fuzz.jsonl" },
    traces: { type: "string" },
  },
});
const seeds = values.seeds.split(",").map(Number);
const modes = values.modes.split(",");
const [runs, jobs] = [Number(values.runs), Number(values.jobs)];
const mutants = loadMutants(FUZZ_MUTANTS).filter(({ name }) => new RegExp(values.mutants).test(name));
if (![runs, jobs].every((it) => Number.isInteger(it) && it > 0) || !seeds.every(Number.isInteger))
  throw new Error("--runs, --jobs and --seeds take whole numbers");
if (!modes.every((mode) => mode === "steered" || mode === "blind")) throw new Error("--modes takes steered and blind");
if (mutants.length === 0) throw new Error(`no mutant matches ${values.mutants}`);

interface Search {
  mutant: Mutant;
  mode: string;
  seed: number;
}

const outcomeSchema = z.object({
  format: z.literal(1),
  key: z.string(),
  /** Missing if the defect was not found. */
  found: z
    .object({ session: z.number(), check: z.string(), turns: z.number().optional(), case: z.string() })
    .optional(),
  /** The cases of findings that the reference does not pass either. They do not count. */
  strays: z.array(z.string()),
});

type Outcome = z.infer<typeof outcomeSchema>;

function digestOfCode(): string {
  const root = join(import.meta.dir, "../workspaces");
  const sources = [...new Bun.Glob("{fuzz,judge,reference}/src/**/*.ts").scanSync(root)].sort();
  const hash = createHash("sha256");
  for (const path of sources) if (!path.endsWith(".test.ts")) hash.update(readFileSync(join(root, path)));
  return hash.digest("hex").slice(0, 12);
}

const code = digestOfCode();
/** The table's turns are those of the first mode, so only its findings are shrunk. */
const shrinks = (mode: string): boolean => mode === modes[0];
const keyOf = ({ mutant, mode, seed }: Search): string =>
  [mutant.name, mode, seed, runs, shrinks(mode) ? "shrunk" : "whole", code, Bun.hash.xxHash32(mutant.diff)].join(" ");

/** A defect that is named so shows only in a conversation, and is looked for over ACP. */
async function inItsWay({ name }: Mutant, station: Station): Promise<Station> {
  return name.startsWith("conversation-") ? station.via("acp") : station;
}

async function run(search: Search, reference: Station): Promise<Outcome> {
  const { mutant, mode, seed } = search;
  const outcome: Outcome = { format: 1, key: keyOf(search), strays: [] };
  const isEnough = async ({ file, session, check, turns }: Finding): Promise<boolean> => {
    const text = readFileSync(file, "utf8");
    const { verdict, failures } = await runCase(loadCases([file])[0] as Case, await inItsWay(mutant, reference));
    if (verdict === "error") throw new Error(`${outcome.key}, on the reference: ${failures[0]?.message}`);
    if (verdict === "pass") outcome.found = { session, check, ...(shrinks(mode) && { turns }), case: text };
    else outcome.strays.push(text);
    return verdict === "pass";
  };
  return withScratch(async (out) => {
    // With one worker to a search, no session is run in vain.
    const options = { seed, runs, out, steer: mode === "steered", shrink: shrinks(mode), workers: 1, isEnough };
    const { errors } = await withMutant(mutant, "auto", async (opened) => {
      const station = await inItsWay(mutant, opened);
      station.timeScale = SEARCH_TIME_SCALE;
      return fuzz(values.traces ? remembering(station, values.traces) : station, options);
    });
    if (errors.length > 0) throw new Error(`${outcome.key}: ${errors[0]?.message}`);
    return outcome;
  });
}

const outcomes = new Map(readJournal(values.log, outcomeSchema).map((outcome) => [outcome.key, outcome]));
const searchesOf = (mutant: Mutant, mode: string): Search[] => seeds.map((seed) => ({ mutant, mode, seed }));
const all = modes.flatMap((mode) => mutants.flatMap((mutant) => searchesOf(mutant, mode)));
const waiting = all.filter((search) => !outcomes.has(keyOf(search)));

const append = openJournal<Outcome>(values.log);
const reference = await openStation({ adapter: findAdapter("reference"), selector: [] }, { sandbox: "auto" });
async function work(search: Search): Promise<void> {
  const outcome = await run(search, reference).catch((error: Error) => console.error(error.message));
  if (!outcome) return;
  outcomes.set(outcome.key, outcome);
  append(outcome);
  const { session = "missed", check = "", turns = "" } = outcome.found ?? {};
  console.error(`${search.mutant.name}, ${search.mode}, seed ${search.seed}: ${session} ${check} ${turns}`);
}
await inPool(waiting, work, { workers: jobs }).finally(reference.close);

const unfinished = all.filter((search) => !outcomes.has(keyOf(search)));
if (unfinished.length > 0) throw new Error(`${unfinished.length} searches ended in an error; run again to repeat them`);

const foundIn = (mutant: Mutant, mode: string): Outcome["found"][] =>
  searchesOf(mutant, mode).map((search) => outcomes.get(keyOf(search))?.found);
console.log(`| Mutant | ${modes.map((mode) => `Sessions, ${mode}`).join(" | ")} | Most turns | Rule |`);
console.log(`|${"---|".repeat(modes.length + 3)}`);
for (const mutant of mutants) {
  const cells = modes.map((mode) =>
    foundIn(mutant, mode)
      .map((found) => found?.session ?? "missed")
      .join(", "),
  );
  const found = modes.flatMap((mode) => foundIn(mutant, mode)).filter((each) => each !== undefined);
  const rules = [...new Set(found.map(({ check }) => `\`${check}\``))].join(", ");
  const turns = Math.max(0, ...found.map((each) => each.turns ?? 0));
  console.log(`| ${mutant.name} | ${cells.join(" | ")} | ${turns || ""} | ${rules} |`);
}
const totals = modes.map((mode) =>
  mutants.flatMap((mutant) => foundIn(mutant, mode)).reduce((sum, found) => sum + (found?.session ?? runs), 0),
);
console.log(`| All, with a miss as ${runs} | ${totals.join(" | ")} | | |`);

const strays = all.flatMap((search) => outcomes.get(keyOf(search))?.strays ?? []);
if (strays.length > 0)
  console.error(`${strays.length} findings fail on the reference too; see strays in ${values.log}`);
const isGood = (found: Outcome["found"]): boolean => found?.turns !== undefined && found.turns <= MOST_TURNS;
const allGood = mutants.every((mutant) => foundIn(mutant, modes[0] as string).every(isGood));
process.exitCode = allGood && strays.length === 0 ? 0 : 1;

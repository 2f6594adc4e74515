import { join } from "node:path";
import { parseArgs } from "node:util";
import { closeStations } from "standin/engine";
import { type Campaign, SEARCH_TIME_SCALE } from "standin/fuzz";
import { plural } from "standin/judge";
import { evidenceLines, paint } from "standin/report";
import { loadBugs } from "./corpus.ts";
import { type MendedFinding, mendedFindings } from "./mended-findings.ts";
import { openRelease } from "./open-release.ts";
import { remembering } from "./remembering.ts";

// Fuzzes a release with no case given, and prints each shrunk finding that passes on the release that mended its bugs.
// Read those beside the bugs. Where one is the same defect, copy its `fuzzed` line into the bug's entry: it then counts.
// Ctrl-C loses nothing, and a later run with more --runs plays only the sessions that are new.
// Usage: bun scripts/bugs/rediscover.ts HARNESS@VERSION [--lacks VERSION] [--seed 1] [--runs 1000] [--rules PATTERN]
//                                       [--enough FINDINGS] [--jobs 1] [--out FOLDER]

const MOST_SESSIONS = 1000;
const TOLD_EVERY = 25;
const WIDTH = 120;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lacks: { type: "string" },
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: `${MOST_SESSIONS}` },
    rules: { type: "string", default: "." },
    enough: { type: "string", default: `${MOST_SESSIONS}` },
    jobs: { type: "string", default: "1" },
    out: { type: "string", default: ".standin/rediscover" },
  },
});
const numbers = [values.seed, values.runs, values.enough, values.jobs].map(Number);
const [seed, runs, enough, workers] = numbers as [number, number, number, number];
if (!numbers.every((it) => Number.isInteger(it) && it > 0) || runs > MOST_SESSIONS)
  throw new Error(`--seed, --runs, --enough and --jobs take whole numbers from 1, and --runs up to ${MOST_SESSIONS}`);
const rules = new RegExp(values.rules);

const release = positionals.join(" ");
const bugs = loadBugs().filter(
  ({ harness, has, lacks, via }) => `${harness}@${has}` === release && lacks === (values.lacks ?? lacks) && !via,
);
const [mended, other] = new Set(bugs.map(({ harness, lacks }) => `${harness}@${lacks}`));
if (!mended) throw new Error(`name one release that has bugs of the corpus, such as pi@0.79.10`);
if (other) throw new Error(`some were mended in ${mended} and some in ${other}; choose with --lacks`);

const folder = join(values.out, release);
const stations = [await openRelease(release), await openRelease(mended)] as const;
for (const station of stations) station.timeScale = SEARCH_TIME_SCALE;
const interrupted = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupted.abort());

function isEnough(found: MendedFinding[]): boolean {
  const { name, session, text, evidence } = found.at(-1) as MendedFinding;
  console.log(`From session ${session}, and passes on ${mended}:\nfuzzed: ${JSON.stringify(name)}\n${text}`);
  for (const each of evidence) console.log(paint(evidenceLines(each, WIDTH), { colour: false }));
  return found.length >= enough;
}

let told = 0;
function onProgress({ sessions, findings }: Campaign): void {
  if (sessions < told + TOLD_EVERY) return;
  told = sessions;
  console.error(`${plural(sessions, "session")}, ${plural(findings.length, "finding")}`);
}

const { found, campaign } = await mendedFindings(
  remembering(stations[0], join(folder, "traces")),
  remembering(stations[1], join(folder, `traces-of-${mended}`)),
  { seed, runs, workers, rules, isEnough, onProgress, out: join(folder, `seed-${seed}`), abort: interrupted.signal },
).finally(() => closeStations([...stations]));

const finds = bugs.map(({ fuzzed }) => found.find(({ name }) => name === fuzzed));
for (const [index, { bug, case: id }] of bugs.entries())
  console.log(`${(finds[index] ? `session ${finds[index].session}` : "not counted").padEnd(13)}${bug} (${id})`);
const { sessions, unsupported, errors } = campaign;
console.log(
  `${finds.filter(Boolean).length} of ${plural(bugs.length, "bug")} of ${release} rediscovered with seed ${seed}`,
  `in ${plural(sessions, "session")}, ${unsupported.length} of them unsupported.`,
  `Findings that no bug names: ${found.filter((finding) => !finds.includes(finding)).length}.`,
);
for (const { message, trace } of errors) console.error(`error: ${message} (${trace})`);
process.exitCode = interrupted.signal.aborted ? 130 : errors.length > 0 ? 3 : 0;

import { join, relative } from "node:path";
import { type Case, UsageError } from "standin/case";
import { inPool, openJournal, readJournal, runCase, type Station, suiteDigest, traceFileOf } from "standin/engine";
import { plural, type Result } from "standin/judge";
import { checkMessage } from "standin/report";
import { digestOfParts, episodeOf, setupOf } from "standin/tasks";
import { eventsOf, readTrace, type Trace } from "standin/trace";
import { z } from "zod";
import type { Setting } from "../setting.ts";
import { applyHabits, type PlayedCase } from "./apply-habits.ts";
import { compareTrials } from "./compare.ts";
import { PLAIN, type Profile } from "./executor.ts";
import { type Outcome, outcomeSchema, type Trial } from "./trial.ts";

const CHARACTERS_A_TOKEN = 4;
const CONFIRMING_ATTEMPTS = 2;
const FLAKY = { verdict: "flaky", passed: 0 };

/** `place` is the first attempt's trace, from the swap's folder. */
const entrySchema = z.object({
  format: z.literal(1),
  place: z.string(),
  digest: z.string(),
  outcome: outcomeSchema,
  confirmed: z.boolean().optional(),
});
type Entry = z.infer<typeof entrySchema>;

export interface Casting {
  profile: Profile;
  cases: PlayedCase[];
}

interface Play {
  testCase: Case;
  station: Station;
  /** Whose traces it is among. */
  owner: string;
  place: string;
  digest: string;
}

export function castingOf(cases: readonly Case[], profile: Profile): Casting {
  return { profile, cases: cases.map((testCase) => applyHabits(testCase, profile.habits)) };
}

/** A case that no habit changed runs once for all profiles, so that chance alone cannot flip it. */
function playOf({ testCase: played, applied }: PlayedCase, { name }: Profile, station: Station, repeat: number): Play {
  const owner = applied.length > 0 ? name : PLAIN;
  const testCase = owner === PLAIN ? played : { ...played, title: `${played.title} (under the executor ${name})` };
  const digest = digestOfParts([suiteDigest([testCase]), testCase.source, testCase.defaults, setupOf(station), repeat]);
  return {
    testCase,
    station,
    owner,
    digest,
    place: traceFileOf(join("traces", owner), testCase.id, station.identity.name),
  };
}

/** From sizes alone: the `usage` that a case states is there to provoke the harness. */
function estimatedTokens({ sessions }: Trace): number {
  const own = { events: sessions[0]?.runs.flatMap(({ events }) => events) ?? [] };
  const asked = eventsOf(own, "request").map(({ conversation, http }) => (conversation ? http.body.length : 0));
  const answered = eventsOf(own, "reply").map(
    ({ reply }) =>
      [reply?.think, reply?.say, ...(reply?.calls ?? []).flatMap((call) => [call.name, call.arguments])].join("")
        .length,
  );
  return [...asked, ...answered].reduce((sum, size) => sum + Math.ceil(size / CHARACTERS_A_TOKEN), 0);
}

function costOf(traceFile: string): Pick<Outcome, "tokens" | "calls" | "duplicateCalls"> {
  const trace = readTrace(traceFile);
  const { calls, duplicateCalls } = episodeOf(trace).outcome;
  return { tokens: estimatedTokens(trace), calls, duplicateCalls };
}

function outcomeOf({ verdict, trace, file, failures: [first] }: Result, folder: string): Outcome {
  const judged = verdict !== "error";
  return {
    verdict,
    passed: judged ? Number(verdict === "pass") : null,
    ...(judged ? costOf(trace) : { tokens: 0, calls: 0, duplicateCalls: 0 }),
    estimated: true,
    trace: relative(folder, trace),
    failure: first && {
      message: checkMessage(first),
      file: first.span?.file ?? file,
      line: first.span?.line,
      step: first.step,
    },
  };
}

/** Runs what the folder's journal has no verdict for. */
export async function swapCases(
  castings: Casting[],
  stations: Station[],
  { folder, abort, say, startProgress }: Setting,
  { repeat = 1, jobs: workers }: { repeat?: number; jobs?: number },
): Promise<Trial[]> {
  const journal = join(folder, "verdicts.jsonl");
  const entries = new Map(readJournal(journal, entrySchema).map((entry) => [entry.place, entry]));
  const outcomeFor = ({ place, digest }: Play): Outcome | undefined => {
    const entry = entries.get(place);
    return entry?.digest === digest ? { ...entry.outcome, trace: join(folder, entry.outcome.trace) } : undefined;
  };
  const wanted = stations.flatMap((station) =>
    castings.flatMap(({ profile, cases }) =>
      cases.map((played) => ({
        harness: station.identity.name,
        executor: profile.name,
        id: played.testCase.id,
        scored: played.testCase.level === "must",
        play: playOf(played, profile, station, repeat),
      })),
    ),
  );
  const plays = [...new Map(wanted.map(({ play }) => [play.place, play])).values()];
  const open = plays.filter((play) => (outcomeFor(play)?.passed ?? null) === null);

  const append = openJournal<Entry>(journal);
  const keep = (entry: Entry): void => {
    append(entry);
    entries.set(entry.place, entry);
  };
  const size = `${plural(castings.length, "executor")} on ${plural(castings[0]?.cases.length ?? 0, "case")}`;
  say(`${size}: ${plays.length - open.length} done, ${open.length} to run`);
  const progress = startProgress(open.length);
  const work = async ({ testCase, station, owner, place, digest }: Play): Promise<void> => {
    const name = `${station.identity.name} under ${owner}`;
    progress.started(testCase.id, name);
    const result = await runCase(testCase, station, { out: join(folder, "traces", owner), repeat, abort });
    if (abort?.aborted) return;
    keep({ format: 1, place, digest, outcome: outcomeOf(result, folder) });
    progress.finished({ ...result, harness: { ...result.harness, name } });
  };
  const pool = { workers, abort, station: stations.find(({ remote }) => remote) };
  await inPool(open, work, pool).finally(progress.stop);

  const confirm = async ({ testCase, station, owner, place }: Play): Promise<void> => {
    const first = entries.get(place);
    if (!first || first.confirmed) return;
    const out = join(folder, "again", owner);
    const again = outcomeOf(await runCase(testCase, station, { out, repeat: CONFIRMING_ATTEMPTS, abort }), folder);
    if (abort?.aborted || again.passed === null) return;
    const isSteady = again.verdict === first.outcome.verdict;
    const outcome = isSteady ? first.outcome : { ...(first.outcome.passed ? again : first.outcome), ...FLAKY };
    keep({ ...first, outcome, confirmed: true });
  };
  const trialsNow = (): Trial[] => wanted.map(({ play, ...trial }) => ({ ...trial, outcome: outcomeFor(play) }));
  // One attempt on each side cannot tell a habit's doing from chance.
  const flips = repeat === 1 ? compareTrials(trialsNow()).flips : [];
  const baseline = wanted[0]?.executor;
  const sides = wanted.filter(({ id, harness, executor }) =>
    flips.some((flip) => flip.id === id && flip.harness === harness && [flip.executor, baseline].includes(executor)),
  );
  const doubted = plays.filter(({ place }) => sides.some(({ play }) => play.place === place));
  await inPool(doubted, confirm, pool);
  for (const [station, own] of Map.groupBy(open, ({ station }) => station)) {
    if (station.remote) continue;
    await station
      .harness()
      .assertSameDigest()
      .catch(({ message }: Error) => {
        for (const entry of own.flatMap(({ place }) => entries.get(place) ?? []))
          keep({ ...entry, outcome: { ...entry.outcome, verdict: "error", passed: null, failure: { message } } });
      });
  }
  const trials = trialsNow();
  if (trials.every(({ outcome }) => outcome?.verdict === "unsupported"))
    throw new UsageError("every case is unsupported, so there is nothing to compare");
  return trials;
}

import { join, relative } from "node:path";
import type { Case } from "standin/case";
import { inPool, runCase, type Station, suiteDigest, traceFileOf } from "standin/engine";
import type { Result } from "standin/judge";
import { checkMessage, type Progress } from "standin/report";
import { eventsOf, readTrace, type Trace } from "standin/trace";
import { z } from "zod";
import { episodeOf } from "../episode/episode.ts";
import { digestOfParts, setupOf } from "../identity.ts";
import { openJournal, readJournal } from "../journal.ts";
import { applyHabits, type PlayedCase } from "./apply-habits.ts";
import { PLAIN, type Profile } from "./executor.ts";
import { type Outcome, outcomeSchema, type Trial } from "./trial.ts";

const CHARACTERS_A_TOKEN = 4;

/** `place` is the first attempt's trace, from the swap's folder. */
const entrySchema = z.object({ format: z.literal(1), place: z.string(), digest: z.string(), outcome: outcomeSchema });
type Entry = z.infer<typeof entrySchema>;

export interface Casting {
  profile: Profile;
  cases: PlayedCase[];
}

interface CaseSwapOptions {
  /** The caller holds its lock. */
  folder: string;
  repeat: number;
  workers?: number;
  abort?: AbortSignal;
  startProgress(total: number, kept: number): Progress;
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
export async function swapCases(castings: Casting[], stations: Station[], options: CaseSwapOptions): Promise<Trial[]> {
  const { folder, repeat, workers, abort } = options;
  const journal = join(folder, "verdicts.jsonl");
  const entries = new Map(readJournal(journal, entrySchema).map((entry) => [entry.place, entry]));
  const outcomeFor = ({ place, digest }: Play): Outcome | undefined => {
    const entry = entries.get(place);
    return entry?.digest === digest ? { ...entry.outcome, trace: join(folder, entry.outcome.trace) } : undefined;
  };
  const wanted = stations.flatMap((station) =>
    castings.flatMap(({ profile, cases }) =>
      cases.map((played) => ({ executor: profile.name, play: playOf(played, profile, station, repeat) })),
    ),
  );
  const plays = [...new Map(wanted.map(({ play }) => [play.place, play])).values()];
  const open = plays.filter((play) => (outcomeFor(play)?.passed ?? null) === null);

  const append = openJournal<Entry>(journal);
  const progress = options.startProgress(open.length, plays.length - open.length);
  const work = async ({ testCase, station, owner, place, digest }: Play): Promise<void> => {
    const name = `${station.identity.name} under ${owner}`;
    progress.started(testCase.id, name);
    const result = await runCase(testCase, station, { out: join(folder, "traces", owner), repeat, abort });
    if (abort?.aborted) return;
    const entry: Entry = { format: 1, place, digest, outcome: outcomeOf(result, folder) };
    append(entry);
    entries.set(place, entry);
    progress.finished({ ...result, harness: { ...result.harness, name } });
  };
  await inPool(open, work, { workers, abort, station: stations.find(({ remote }) => remote) }).finally(progress.stop);

  return wanted.map(({ executor, play }) => {
    const { station, testCase } = play;
    return {
      harness: station.identity.name,
      executor,
      id: testCase.id,
      scored: testCase.level === "must",
      outcome: outcomeFor(play),
    };
  });
}

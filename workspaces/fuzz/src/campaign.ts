import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Case } from "standin/case";
import { attemptCase, type Baseline, type Station, storedName, wayOf } from "standin/engine";
import { judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { abilitiesOf } from "./abilities.ts";
import { openAgenda, type Purpose } from "./agenda.ts";
import { risksTaken, worthOf } from "./avoid.ts";
import { featuresOf, firedIn, playedPart, reactionsIn } from "./behaviour.ts";
import { caseOf } from "./case-text.ts";
import { readCorpus, writeCorpus } from "./corpus.ts";
import { openDraws } from "./draws.ts";
import { knownFrom, noteOf, readNotes, writeNotes } from "./earlier.ts";
import type { Defect } from "./failures.ts";
import { type Finding, keepTrace } from "./findings.ts";
import type { Inquiry } from "./follow-up.ts";
import { resultAsWritten, startingPoints } from "./given.ts";
import type { Known } from "./known.ts";
import { disruptionsOf, type Plan } from "./plan.ts";
import { specOf } from "./spec-of.ts";
import { type Campaign, countDisruptions, countSession, isJudged } from "./tally.ts";
import { openTriage } from "./triage.ts";
import { openTrials } from "./variants/trials.ts";
import { firedOf } from "./variants/variant.ts";
import { planFor } from "./varying.ts";

/** Parts of a campaign's time: what goes to the search alone, and the most that goes to shrinking one finding. */
const SHARES = { search: 1 / 2, shrink: 1 / 6, closing: 1 / 20 };
const LONGEST_SHRINK_MS = 180_000;
/** Each holds its trace. With so many, shrinking waits no longer. */
const MOST_WAITING = 200;
/** A bench that is broken, or a harness that has changed, would only repeat itself. */
const MOST_ERRORS = 32;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Most of a real harness's session is back-off, so by default a search lets that pass so many times faster. */
export const SEARCH_TIME_SCALE = 20;

export interface CampaignOptions {
  seed: number;
  runs: number;
  timeMs?: number;
  /** From when its time counts, by `performance.now`. */
  began?: number;
  /** The folder for findings and the corpus. */
  out: string;
  /** Cases to vary and to mutate, in place of sessions from nothing. */
  cases?: Case[];
  /** What the harness's baseline knows. */
  known?: Known[];
  /** To tell whether a given case is known to fail. */
  baseline?: Baseline;
  /** Learn of every stored finding whether it is mended, also of one that no session meets. */
  review?: boolean;
  /** Prefer sessions that promise what the traces have not shown yet. */
  steer?: boolean;
  workers?: number;
  /** Ends the search. What it has found is still shrunk. */
  stop?: AbortSignal;
  abort?: AbortSignal;
  shrink?: boolean;
  /** With this, each failure is followed up at once, and the campaign ends at the finding that is enough. */
  isEnough?(finding: Finding): boolean | Promise<boolean>;
  /** Only a failure that matters is followed up, and it is shrunk only as far as it still does. */
  matters?(rule: string, testCase: Case): Promise<boolean>;
  onProgress?(campaign: Campaign): void;
}

export async function fuzz(station: Station, options: CampaignOptions): Promise<Campaign> {
  const { seed, runs, out, cases = [], steer = true, workers = availableParallelism(), abort, stop } = options;
  const { timeMs = Infinity, began = performance.now(), shrink = true, isEnough, matters } = options;
  const deadline = began + timeMs;
  const limits = { workers: options.workers, station };
  const via = wayOf(station);
  const { name, version } = station.identity;
  const stored = storedName({ harness: station.identity, via });
  const corpus = readCorpus(out, stored);
  const oldFeatures = new Set(corpus.seen.keys());
  const notes = new Set(readNotes(out, stored));
  const known = [...(options.known ?? []), ...knownFrom([...notes])];

  const abilities = await abilitiesOf(station, abort, (trace) => keepTrace(trace, join(out, ".errors/healthy.jsonl")));
  const specFor: Inquiry["specFor"] = (plan) => plan.variant?.spec ?? specOf(plan, abilities.repeatable, via);
  const { given, subjects, leftOut, unsound } = await startingPoints(cases, limits, specFor, (testCase, inRealTime) =>
    attemptCase(testCase, station, { abort, inRealTime }),
  );
  const campaign: Campaign = {
    ...{ sessions: 0, rechecks: 0, unsupported: [], errors: [], findings: [], known, leftOut, abilities },
    ...{ disruptions: new Map(), interactions: { reached: new Set(), fresh: 0 }, searching: true },
    unsound: abort?.aborted ? [] : unsound.map((trace) => resultAsWritten(trace, out, options.baseline)),
  };
  const { findings, errors } = campaign;

  const ending = new AbortController();
  const ended = AbortSignal.any([ending.signal, ...(abort ? [abort] : [])]);
  const agenda = openAgenda(limits, () => ending.abort());
  let playedMs = 0;
  /** Undefined if the campaign ended first. */
  const attempt = (purpose: Purpose, testCase: Case, inRealTime = false): Promise<Trace | undefined> =>
    agenda.turn(purpose, async () => {
      const start = performance.now();
      if (start >= deadline) ending.abort();
      const trace = ended.aborted ? undefined : await attemptCase(testCase, station, { abort: ended, inRealTime });
      if (purpose === "search") playedMs += performance.now() - start;
      return ended.aborted ? undefined : trace;
    });

  const onChange = (): void => {
    writeNotes(out, stored, [...notes, ...findings.map(noteOf)]);
    options.onProgress?.(campaign);
  };
  const { docket, examine, takeUp, verify } = openTriage(campaign, {
    ...{ seed, attempt, specFor, out, deadline, onChange, start: agenda.start },
    harness: `${name} ${version}${via ? ` via ${via}` : ""}`,
    // To answer may take a session, which no other may overtake.
    matters: matters && ((rule, testCase) => agenda.turn("follow-up", () => matters(rule, testCase))),
    shrinkMs: shrink ? Math.min(timeMs * SHARES.shrink, LONGEST_SHRINK_MS) : 0,
  });

  // When a finding is settled depends on the clock, so only a campaign that ends by the clock steers by its own.
  const steering = (own: Finding[]): Finding[] => own.filter(({ state }) => state === "settled" && timeMs < Infinity);
  const avoided = (): Defect[] => [...known, ...steering(findings)];
  const worth = (plan: Plan): number => worthOf(plan, avoided(), corpus);
  const sources = { abilities, given, corpus: steer ? corpus : undefined, worth };
  // Sessions from nothing must not stand in for given cases that all fail as written.
  const count = cases.length > 0 && given.length + subjects.length === 0 ? 0 : runs;
  const draws = openDraws(seed, count, { ...sources, subjects }, (grown) => writeCorpus(out, stored, grown));

  const afterTrials = openTrials((variant) => attempt("recheck", caseOf(variant.spec)), leftOut);

  const search = async (drawn: Plan, session: number): Promise<void> => {
    const plan = drawn.variant ? planFor(await afterTrials(drawn.variant)) : drawn;
    const trace = await attempt("search", caseOf(specFor(plan)));
    if (!trace) return;
    const judgement = judge(trace);
    const features = plan.variant ? [] : featuresOf(playedPart(plan, trace));
    countSession(campaign, judgement, features, oldFeatures);
    countDisruptions(campaign, disruptionsOf(plan), "planned");
    if (isJudged(judgement))
      countDisruptions(campaign, plan.variant ? firedOf(plan.variant, trace) : firedIn(trace), "fired");
    const [old, own] = await examine(plan, trace, session, judgement);
    const risks = risksTaken(plan, avoided(), [...old, ...steering(own)]);
    draws.report(session, [...features, ...reactionsIn(trace), ...risks], judgement.verdict === "pass");
    if (errors.length >= MOST_ERRORS) ending.abort();
    options.onProgress?.(campaign);
  };

  let isSatisfied = false;
  const weigh = async (finding: Finding): Promise<void> => {
    isSatisfied ||= finding.state === "settled" && !finding.flaky && Boolean(await isEnough?.(finding));
    if (isSatisfied) ending.abort();
  };

  let following = 0;
  const followUpNext = (): boolean => {
    const isDue = !campaign.searching || performance.now() > began + timeMs * SHARES.search;
    const mayBegin = isEnough ? following === 0 : isDue || docket.waiting() >= MOST_WAITING;
    const settling = mayBegin && !ended.aborted && docket.next(workers);
    if (!settling) return false;
    following++;
    agenda.start(settling.then(weigh).finally(() => following--));
    return true;
  };

  const searchOn = async (): Promise<boolean> => {
    // A session that could not end in time would only take the cores from those that can.
    const closingMs = Math.min(playedMs / campaign.sessions || 0, timeMs * SHARES.closing);
    const isLate = performance.now() > deadline - closingMs;
    campaign.searching &&= !(ended.aborted || stop?.aborted || isLate || draws.isSpent());
    if (!campaign.searching) return followUpNext();
    const drawn = isEnough && (docket.waiting() > 0 || following > 0) ? undefined : await draws.next();
    if (drawn) agenda.start(search(drawn.plan, drawn.session));
    return drawn !== undefined;
  };

  for (const note of notes)
    if (note.plan) agenda.start(takeUp(note, note.plan).then((isDone) => isDone && notes.delete(note)));
  for (const each of options.review ? known : []) if (each.from !== "case") agenda.start(verify(each));
  const leftMs = deadline - performance.now();
  const timer = leftMs < LONGEST_TIMER_MS ? setTimeout(() => ending.abort(), Math.max(leftMs, 0)) : undefined;
  options.onProgress?.(campaign);
  await agenda.run({ "follow-up": followUpNext, search: searchOn }).finally(() => clearTimeout(timer));
  if (isSatisfied) docket.clear();
  draws.close();
  onChange();
  return campaign;
}

import { type Case, type CaseSpec, spanAt } from "standin/case";
import { judge } from "standin/judge";
import type { Player } from "standin/model";
import { assertNoSecretsCopied, type ReplySource } from "standin/runner";
import { Obstacle, type Trace } from "standin/trace";
import { chargeCandidate, chargeLateness } from "./charge.ts";
import { assertFair } from "./fairness.ts";
import { MOST_TRIES, wasSpoiledByLateness } from "./lateness.ts";
import { playSession } from "./player.ts";
import { type Recording, startRecording } from "./recording.ts";
import type { Station } from "./station.ts";
import { snapshotEvent } from "./store/snapshot-file.ts";
import { assertStreamed } from "./streams.ts";
import { supportFor } from "./support.ts";
import { timeScaleFor, whyInRealTime } from "./time-scale.ts";

export interface AttemptOptions {
  traceFile?: string;
  /** Rewrite the case's snapshot. */
  update?: boolean;
  abort?: AbortSignal;
  /** Called after each event, with the same trace as it grows. */
  onEvent?(trace: Trace): void;
  /** Called at the trace's end with each of its lines, as its file would hold them. */
  onLine?(line: string): void;
  /** The lines so far are void: Standin was late, and the attempt begins again. */
  onRestart?(): void;
  /** Stands between the script and the harness, as a person does at the terminal. */
  direct?(player: Player, session: { label: string; spec: CaseSpec }): ReplySource;
}

/** A later run could not be set up because of how the harness failed an earlier one, and must not hide that failure. */
function followsFromFailure(error: unknown, trace: Trace): boolean {
  const [list, index, key] = (error instanceof Obstacle && error.path) || [];
  if (list !== "runs" || index === 0 || (key !== "setup" && key !== "damage")) return false;
  return judge(trace).checks.some(
    ({ status, session }) => status === "broken" && session === trace.sessions.length - 1,
  );
}

async function play(
  testCase: Case,
  station: Station,
  { trace, record }: Recording,
  options: AttemptOptions,
): Promise<void> {
  const harness = station.harness();
  assertNoSecretsCopied(testCase.copiedFolders);
  const support = await supportFor(testCase, station);
  if ("unsupported" in support)
    return record({ type: "unsupported", message: support.unsupported, span: support.span });

  harness.assertUnchanged();
  const { direct, abort } = options;
  for (const session of testCase.sessions) {
    const time = await timeScaleFor(session.spec, station);
    await playSession(session, station, { ...support, record, time, direct, abort }).catch((error: unknown) => {
      if (!followsFromFailure(error, trace)) throw error;
    });
  }
  harness.assertUnchanged();
  await assertFair(trace, station);
  assertStreamed(testCase, trace);
  const snapshot = snapshotEvent(testCase, trace, options.update ?? false);
  if (snapshot) record(snapshot);
}

/** Waits for what is being recorded, and ends its trace. Whatever goes wrong is in the trace. */
export async function concluded(recording: Recording, playing: Promise<void>, abort?: AbortSignal): Promise<Trace> {
  try {
    await playing;
  } catch (error) {
    const obstacle = error instanceof Obstacle ? error : new Obstacle("error", (error as Error).message);
    const positions = recording.trace.sessions.at(-1)?.positions;
    const span = positions && obstacle.path && spanAt(positions, obstacle.path);
    const interrupted = abort?.aborted;
    recording.record(
      interrupted
        ? { type: "error", message: "the run was interrupted" }
        : { type: obstacle.verdict, message: obstacle.message, span },
    );
  }
  recording.finish();
  return recording.trace;
}

function tryOnce(testCase: Case, station: Station, options: AttemptOptions, isLast: boolean): Promise<Trace> {
  const recording = startRecording(testCase, station, options);
  const { abort } = options;
  const playing = play(testCase, station, recording, options);
  if (!("adapter" in station.choice && station.choice.adapter.candidate)) return concluded(recording, playing, abort);
  const attemptOn = (other: Station): Promise<Trace> => {
    const trial = startRecording(testCase, other);
    return concluded(trial, play(testCase, other, trial, { abort }), abort);
  };
  const charging = chargeCandidate(playing, station, recording, attemptOn, abort);
  return concluded(
    recording,
    isLast ? charging.then(() => chargeLateness(station, recording, attemptOn)) : charging,
    abort,
  );
}

async function attemptHere(testCase: Case, station: Station, options: AttemptOptions): Promise<Trace> {
  for (let tries = 1; ; tries++) {
    const isLast = tries === MOST_TRIES;
    const trace = await tryOnce(testCase, station, options, isLast);
    // Whoever watches a trace grow has seen this one.
    if (isLast || options.onEvent || options.abort?.aborted || !wasSpoiledByLateness(trace)) return trace;
    options.onRestart?.();
  }
}

/** The one way to run a case: its session and its controls, into one trace. */
export async function attemptCase(testCase: Case, station: Station, options: AttemptOptions = {}): Promise<Trace> {
  const trace = await (station.remote?.attempt(testCase, options) ?? attemptHere(testCase, station, options));
  const unskipped = station.onRealTime && whyInRealTime(trace);
  if (unskipped) station.onRealTime?.(unskipped);
  return trace;
}

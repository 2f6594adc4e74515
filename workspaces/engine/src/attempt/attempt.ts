import { type Case, type CaseSpec, fittedTo, spanAt } from "standin/case";
import { judge } from "standin/judge";
import type { Player } from "standin/model";
import { assertNoSecretsCopied, type BeforeRun, expectsMemory, type Person, type ReplySource } from "standin/runner";
import { Obstacle, type ObstacleEvent, type Trace } from "standin/trace";
import { standstillsOf } from "../probe/standstill-trial.ts";
import { playSession } from "../recording/player.ts";
import { type Recording, startRecording } from "../recording/recording.ts";
import { type Keeping, type Station, stationOf } from "../station/station.ts";
import { snapshotEvent } from "../store/snapshot-file.ts";
import { assertFair } from "./fairness.ts";
import { assertOutlastedRefusals, MOST_TRIES, wasSpoiledByLateness } from "./lateness.ts";
import { assertHadTime } from "./left-out-settings.ts";
import { supportFor } from "./support.ts";
import { timeScaleFor, whyInRealTime } from "./time-scale.ts";
import { assertSent } from "./unsent.ts";

export interface AttemptOptions extends Keeping {
  /** Called after each event, with the same trace as it grows. */
  onEvent?(trace: Trace): void;
  /** Called at the trace's end with each of its lines, as its file would hold them. */
  onLine?(line: string): void;
  /** The lines so far are void: Standin was late, and the attempt begins again. */
  onRestart?(): void;
  /** Stands between the script and the harness, as a person does at the terminal. */
  direct?(player: Player, session: { label: string; spec: CaseSpec }): ReplySource;
  /** No back-off is skipped on this machine, whatever the station's time scale. */
  inRealTime?: boolean;
  /** Who may take over a conversation of the case's own session. */
  personFor?(run: number): Person;
  beforeRun?: BeforeRun;
}

/** A later run could not be set up because of how the harness failed an earlier one, and must not hide that failure. */
function followsFromFailure(error: unknown, trace: Trace): boolean {
  const [list, index, key] = (error instanceof Obstacle && error.path) || [];
  if (list !== "runs" || index === 0 || (key !== "setup" && key !== "damage")) return false;
  return judge(trace).checks.some(
    ({ status, session }) => status === "broken" && session === trace.sessions.length - 1,
  );
}

function obstacleEvent(fault: unknown, trace: Trace): ObstacleEvent {
  const { verdict, message, path, yields } =
    fault instanceof Obstacle ? fault : new Obstacle("error", (fault as Error).message);
  const positions = trace.sessions.at(-1)?.positions;
  return { type: verdict, message, span: positions && path && spanAt(positions, path), yields };
}

/** Records what kept a session from a verdict, if anything did, and ends the trace. */
export function conclude({ trace, record, finish }: Recording, fault: unknown, abort?: AbortSignal): Trace {
  if (fault)
    record(abort?.aborted ? { type: "error", message: "the run was interrupted" } : obstacleEvent(fault, trace));
  finish();
  return trace;
}

/** One try at a case on this machine: its session and its controls, into one trace. Whatever goes wrong is in the trace. */
export async function tryCase(testCase: Case, given: Station, options: AttemptOptions, isLast = false): Promise<Trace> {
  const station = await stationOf(testCase, given);
  const recording = startRecording(testCase, station, options);
  const { trace, record } = recording;
  const { direct, beforeRun, abort, update = false } = options;
  let fault: unknown;
  try {
    const harness = station.harness();
    assertNoSecretsCopied(testCase.copiedFolders);
    const fitted = fittedTo(testCase, harness.adapter);
    const support = await supportFor(fitted, station);
    if ("unsupported" in support) {
      record({ type: "unsupported", message: support.unsupported, span: support.span });
      return conclude(recording, undefined);
    }
    harness.assertUnchanged();
    // A control is measured for its case, whatever it expects itself.
    const measuresMemory = testCase.sessions.some(({ spec }) => expectsMemory(spec));
    for (const session of fitted.sessions) {
      const time = options.inRealTime ? undefined : await timeScaleFor(session.spec, station);
      const personFor = session === fitted.sessions[0] ? options.personFor : undefined;
      await playSession(session, station, {
        ...support,
        record,
        time,
        standstills: await standstillsOf(session.spec, station, abort),
        direct,
        personFor,
        beforeRun,
        abort,
        measuresMemory,
      }).catch((error: unknown) => {
        // The failure to which it may give way must still be shown to be fair.
        if (error instanceof Obstacle && error.yields) record(obstacleEvent(error, trace));
        else if (!followsFromFailure(error, trace)) throw error;
      });
      if (trace.obstacles.some(({ yields }) => yields)) break;
    }
    harness.assertUnchanged();
    await assertFair(trace, station);
    assertHadTime(trace, harness.adapter);
    assertOutlastedRefusals(trace);
    assertSent(testCase, trace);
    const snapshot = snapshotEvent(fitted, trace, update);
    if (snapshot) record(snapshot);
  } catch (error) {
    fault = error;
  }
  const played = { testCase, station, trace, record, fault, isLast, abort };
  if (station.referee) fault = await station.referee.review(played).catch((error: unknown) => error);
  return conclude(recording, fault, abort);
}

/** The one way to run a case, here or on a queue. A try that Standin's own lateness has spoiled is made again. */
export async function attemptCase(testCase: Case, station: Station, options: AttemptOptions = {}): Promise<Trace> {
  const { remote } = await stationOf(testCase, station);
  let trace = await (remote?.attempt(testCase, options) ?? tryCase(testCase, station, options));
  // Whoever watches a trace grow has seen the spoiled one.
  const mayRestart = (): boolean => !remote && !options.onEvent && !options.abort?.aborted;
  for (let tries = 2; tries <= MOST_TRIES && mayRestart() && wasSpoiledByLateness(trace); tries++) {
    options.onRestart?.();
    trace = await tryCase(testCase, station, options, tries === MOST_TRIES);
  }
  const unskipped = station.onRealTime && !options.inRealTime && whyInRealTime(trace);
  if (unskipped) station.onRealTime?.(unskipped);
  return trace;
}

import { realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type Case, type CaseSpec, runsOf, YAML_ENDING } from "standin/case";
import { attemptCase, type Station, writeTrace } from "standin/engine";
import { judge, type Verdict } from "standin/judge";
import { type Ask, filledIn } from "standin/runner";
import type { Session, Trace } from "standin/trace";
import { turnText } from "./amend-case.ts";
import { amendTrace, withError } from "./amend-trace.ts";
import type { HeldRequest, LiveOptions, LiveSession, LiveStatus } from "./control.ts";
import { type Held, openGate } from "./gate.ts";
import { freeName, savedCases } from "./saved-cases.ts";
import { faultPointsOf, fixedBecause, liveScript } from "./script.ts";

const BLAMING: Verdict[] = ["fail", "control-failed"];

/** Tells, of each request in turn, whether the case's terminal awaits it. Its next keys would not wait for a person. */
function awaitedAtTerminal(spec: CaseSpec): (ask: Ask) => boolean {
  const runs = runsOf(spec);
  const counts = new Map<number, number>();
  return ({ request, run }) => {
    if (request.side !== undefined) return false;
    const count = (counts.get(run) ?? 0) + 1;
    counts.set(run, count);
    return runs[run]?.terminal?.some((step) => typeof step.await === "object" && step.await.request === count) ?? false;
  };
}

function isFrozen(file: string, station: Station): boolean {
  return (realpathSync(dirname(file)) + sep).startsWith(station.harness().adapter.root + sep);
}

export function startLive(testCase: Case, station: Station, { pace, traceFile, onChange }: LiveOptions): LiveSession {
  const abort = new AbortController();
  const name = freeName(testCase.file);
  const files = savedCases();
  let recorded: Trace | undefined;
  let gaveUp: LiveStatus["gaveUp"];
  /** The first request that the harness gave up on, if nothing had failed until then. */
  let firstLost: number | undefined;
  let knownFailures = 0;

  const script = liveScript(testCase, join(dirname(testCase.file), name), ({ sessions }) => {
    return filledIn(sessions[0], recorded?.sessions[0] as Session, station.harness()).spec;
  });
  const trace = (): Trace | undefined => {
    const amendment = script.amendment();
    const amended = recorded && amendment ? amendTrace(recorded, amendment, station.harness()) : recorded;
    if (!amended?.complete || !firstLost || !BLAMING.includes(judge(amended).verdict)) return amended;
    const lost = `the harness gave up on request ${firstLost} while it was held`;
    return withError(amended, `${lost}, which may be why checks broke after that`);
  };
  const failures = (): number => {
    const soFar = trace();
    return soFar ? judge(soFar).checks.filter(({ status }) => status === "broken").length : 0;
  };
  const rewrite = (): void => {
    const whole = trace();
    if (traceFile && whole?.complete && whole !== recorded) writeTrace(whole, traceFile);
  };
  const gate = openGate(script, pace, {
    hasNewFailure: () => failures() > knownFailures,
    onGaveUp(request, heldMs) {
      gaveUp = { request, heldMs };
      if (!firstLost && failures() === 0) firstLost = request;
    },
    onChange,
  });

  const describe = (held: Held): HeldRequest => {
    const { number, side } = held.ask.request;
    const next = held.player.next(held.ask);
    const moved = held.label === "case" ? script.amendment()?.pathOf(number, next?.path) : undefined;
    const due = next && { turn: next.turn, path: moved ?? next.path };
    const faultPoints = faultPointsOf(next?.turn);
    return { request: number, side, behind: gate.size() - 1, due, faultPoints, fixed: fixedBecause(held) };
  };

  const done = attemptCase(testCase, station, {
    traceFile,
    abort: abort.signal,
    direct(player, { label, spec }) {
      const isAwaited = awaitedAtTerminal(spec);
      return (ask) => gate.admit({ ask, player, label }, isAwaited(ask));
    },
    onEvent(growing) {
      recorded = growing;
      const event = growing.events.at(-1);
      if (event?.type === "hang-up") gate.hangUp(event.request);
      if (event?.type === "exit" || event?.type === "end") gate.dropAll();
      onChange();
    },
  }).then((whole) => {
    try {
      files.flush();
    } finally {
      rewrite();
      onChange();
    }
    return trace() ?? whole;
  });

  return {
    trace,
    done,
    status() {
      const held = gate.first();
      const source = script.amendment()?.testCase.source;
      const latest = files.latest();
      const unsaved = source !== latest?.source ? { name: basename(latest?.file ?? name) } : undefined;
      const saved = !unsaved && latest?.written;
      return {
        pace: gate.pace,
        over: recorded?.complete ?? false,
        held: held && describe(held),
        gaveUp,
        unsaved,
        saved,
      };
    },
    setPace(wanted) {
      if (wanted === "to-failure") knownFailures = failures();
      gate.pace = wanted;
      void gate.advance();
    },
    release(intervention) {
      gaveUp = undefined;
      return gate.release(intervention);
    },
    dueText() {
      const held = gate.first();
      return turnText(testCase, held?.player.next(held.ask)?.path);
    },
    save(given) {
      if (!script.amendment()) throw new Error("nothing was injected or edited, so the case is as it was");
      if (!/^[^/\\#.][^/\\#]*$/.test(given)) throw new Error("give a plain file name; it is saved beside the case");
      const file = join(dirname(testCase.file), YAML_ENDING.test(given) ? given : `${given}.yaml`);
      const source = script.amendment()?.testCase.source ?? "";
      const written = recorded?.complete === true || !isFrozen(file, station);
      if (written) files.write(file, source);
      else files.defer(file, source);
      script.rename(file);
      rewrite();
      return { file, written };
    },
    stop: () => abort.abort(),
  };
}

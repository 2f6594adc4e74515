import { eventsOf, type FileState } from "standin/trace";
import { fileCommandsOf } from "../effects/commands.ts";
import { type Delivery, deliveriesOf, isDue } from "../effects/deliveries.ts";
import { failingAt, laneOf, nextInLane } from "../effects/lanes.ts";
import { predict } from "../effects/predict.ts";
import { whyUnpredictable } from "../effects/predictable.ts";
import { forgotten, isModelled, type ModelledFile, pathsOf, type World } from "../effects/world.ts";
import { contentOf } from "../file-changes.ts";
import { broken, type Finding } from "../finding.ts";
import { firstReport } from "../reports.ts";
import type { RunView, SessionView } from "../views.ts";
import { difference } from "../wording.ts";

type States = Map<string, FileState | undefined>;

export function worldOf(states: States): World {
  const entries = [...states].map(([path, state]) => {
    const bytes = contentOf(state)?.toString("latin1") ?? "";
    return [path, state && { bytes, mode: state.target ? undefined : state.mode, target: state.target }];
  });
  return Object.fromEntries(entries);
}

function mismatch(expected: ModelledFile | undefined, actual: ModelledFile | undefined): string | undefined {
  if (!expected || !actual) return expected === actual ? undefined : actual ? "exists" : "is missing";
  if (expected.target !== actual.target) return "is no longer the same link";
  if (expected.bytes !== actual.bytes) return "has other content";
  return expected.mode && expected.mode !== actual.mode ? `has the mode ${actual.mode}` : undefined;
}

/** Why the model cannot speak for this run, if it cannot. */
function beyondModel(run: RunView, view: SessionView, calls: Delivery[], states: States): string | undefined {
  const { spec } = view.session;
  const unpredictable = whyUnpredictable(run, view);
  if (unpredictable) return unpredictable;
  const isOffered = ({ call, exchange }: Delivery): boolean =>
    exchange.request.conversation?.tools.some(({ name }) => name === call.name) ?? false;
  const foreign = calls.find((each) => !isModelled(each.action) || (each.call.raw && isOffered(each)));
  if (foreign) return `the model does not know what ${foreign.label} does`;
  const hardlinked = Object.values(spec.files ?? {}).some((fixture) => typeof fixture === "object" && fixture.hardlink);
  const isOdd = (state: FileState | undefined): boolean =>
    state !== undefined &&
    (state.target ? !/^\w[\w.-]*$/.test(state.target) : state.content === undefined || !/^[67]..$/.test(state.mode));
  return hardlinked || spec.setup || run.plan.setup || [...states.values()].some(isOdd)
    ? "the model does not know such files"
    : undefined;
}

/** The worlds that agree with the files, or else what is wrong with the nearest. */
function compared(worlds: World[], found: World, calls: Delivery[], ordered: boolean): World[] | Finding {
  const paths = [...new Set(worlds.flatMap((world) => Object.keys(world)))];
  const named = new Set([...paths, ...calls.flatMap(({ action }) => pathsOf(found, action))]);
  const misses = (world: World): string[] => [...named].filter((path) => mismatch(world[path], found[path]));
  // Of equally near predictions, the last has the most calls applied.
  const nearest = worlds.reduce((best, world) => (misses(world).length <= misses(best).length ? world : best));
  const [path] = misses(nearest);
  if (path === undefined) return worlds.filter((world) => misses(world).length === 0);

  const bytesIn = (world: World): Buffer => Buffer.from(world[path]?.bytes ?? "", "latin1");
  const [expected, actual] = [bytesIn(nearest), bytesIn(found)];
  const evidence = expected.equals(actual) ? [] : difference(`${path}, as predicted and as left`, expected, actual);
  const last = calls.findLast(({ action }) => action.read === undefined && pathsOf(found, action).includes(path));
  const reason = ordered ? "running the calls in order would not give" : "no run of the whole calls would give";
  return broken(`${path} ${mismatch(nearest[path], found[path])}, which ${reason}`, last?.place, evidence);
}

/** A harness may leave a slow command running, and ask again. */
function mayActLate({ action: { shell = "" } }: Delivery): boolean {
  const pause = shell.indexOf("sleep ");
  return pause >= 0 && fileCommandsOf(shell.slice(pause))?.length !== 0;
}

/** The step of the request by which the calls so far must have taken effect, if there is one. */
function settledAt(reply: Delivery[], calls: Delivery[], run: RunView): number | undefined {
  const [first] = reply;
  const isOpen = ({ arrival, action }: Delivery): boolean =>
    arrival === "after-cancel" || Boolean(action.delegate ?? action.shell?.includes("sleep "));
  if (!first || first.exchange.reply?.reply?.fault || reply.some(isOpen) || calls.some(mayActLate)) return undefined;
  return nextInLane(first.exchange, run)?.request.step;
}

/** A command or a write may get half way on a full disk, and a folder that is locked or gone is not scanned. */
function isPastTelling(reply: Delivery[], run: RunView): boolean {
  const state = reply[0] && failingAt(reply[0].exchange, run).workspace;
  return state === "full" ? reply.some(({ action }) => action.shell ?? action.write) : state !== undefined;
}

function mayHaveForgotten([next]: Delivery[], last: Delivery | undefined, run: RunView): boolean {
  if (!next || !last) return false;
  return next.summaries > last.summaries || !laneOf(next.exchange, run).includes(last.exchange);
}

/** A write that stands alone in its reply, with the result that it got. */
function writeAndResult([only, second]: Delivery[], run: RunView): string | undefined {
  const report = only?.action.write && !second && isDue(only) && firstReport(only.call, only.exchange, run);
  return report ? JSON.stringify([only.action.write, report.result.text]) : undefined;
}

/** Compares after each reply, since a later write could hide what an earlier call did wrong. */
function unexplained(start: States, run: RunView, view: SessionView, ordered: boolean): Finding[] {
  const changes = eventsOf(run, "files").filter(({ cause }) => cause === "harness");
  const filesAt = (step: number): World => {
    const since = changes.filter((event) => event.step < step).flatMap((event) => event.changes);
    return worldOf(new Map([...start, ...since.map(({ path, after }) => [path, after] as const)]));
  };
  const calls: Delivery[] = [];
  // A write that gets the very result that it got when it worked has not been refused.
  const successes = new Set<string | undefined>();
  let worlds: World[] | undefined = [worldOf(start)];
  for (const reply of deliveriesOf(run, view)) {
    if (mayHaveForgotten(reply, calls.at(-1), run)) worlds = worlds?.map(forgotten);
    calls.push(...reply);
    const step = settledAt(reply, calls, run);
    if (!worlds || isPastTelling(reply, run)) {
      const isScanned = reply[0] && (failingAt(reply[0].exchange, run).workspace ?? "full") === "full";
      worlds = step !== undefined && isScanned ? [filesAt(step)] : undefined;
      continue;
    }
    const write = writeAndResult(reply, run);
    const predicted = predict(worlds, reply, ordered, write !== undefined && successes.has(write));
    if (!predicted) return [{ status: "skipped", message: "the calls could leave too many different workspaces" }];
    const found = step === undefined ? undefined : filesAt(step);
    const left: World[] | Finding = found ? compared(predicted, found, calls, ordered) : predicted;
    if (!Array.isArray(left)) return [{ ...left, step }];
    const path = reply[0]?.action.write?.path ?? "";
    if (found && worlds.every((before) => before[path]?.bytes !== found[path]?.bytes)) successes.add(write);
    worlds = left;
  }
  const left = worlds ? compared(worlds, filesAt(Infinity), calls, ordered) : [];
  return Array.isArray(left) ? [] : [{ ...left, step: run.exit?.step }];
}

/** Compares the files of each run with a pure model. `ordered` wants the calls of one reply in their order too. */
export function unmodelledFiles(view: SessionView, ordered: boolean): Finding[] {
  const states: States = new Map();
  const absorb = (run: RunView, wanted: "setup" | "harness"): void => {
    for (const { cause, changes } of eventsOf(run, "files")) {
      if (cause === wanted) for (const { path, after } of changes) states.set(path, after);
    }
  };
  return view.runs.flatMap((run): Finding[] => {
    absorb(run, "setup");
    const start = new Map(states);
    const obstacle = beyondModel(run, view, deliveriesOf(run, view).flat(), states);
    absorb(run, "harness");
    if (!run.exit || run.stop) return [];
    if (obstacle) return [{ status: "skipped", message: obstacle }];
    return unexplained(start, run, view, ordered);
  });
}

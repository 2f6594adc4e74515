import { eventsOf, type FileState } from "standin/trace";
import { type Delivery, deliveriesOf } from "../effects/deliveries.ts";
import { isPlainRun } from "../effects/plain-run.ts";
import { predict } from "../effects/predict.ts";
import { isModelled, type ModelledFile, pathsOf, type World } from "../effects/world.ts";
import { contentOf } from "../file-changes.ts";
import { atStep, broken, type Finding } from "../finding.ts";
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
  if (!isPlainRun(spec, run.plan)) return "the run has settings that may refuse a call";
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

function unexplained(start: World, end: World, replies: Delivery[][], ordered: boolean): Finding[] {
  const worlds = predict(start, replies, ordered);
  if (!worlds) return [{ status: "skipped", message: "the calls could leave too many different workspaces" }];
  const calls = replies.flat();
  const paths = [...new Set([...Object.keys(start), ...calls.flatMap(({ action }) => pathsOf(start, action))])];
  const misses = (world: World): string[] => paths.filter((path) => mismatch(world[path], end[path]));
  // Of equally near predictions, the last has the most calls applied.
  const nearest = worlds.reduce((best, world) => (misses(world).length <= misses(best).length ? world : best));
  const [path] = misses(nearest);
  if (path === undefined) return [];

  const [expected, actual] = [nearest[path], end[path]].map((file) => Buffer.from(file?.bytes ?? "", "latin1")) as [
    Buffer,
    Buffer,
  ];
  const evidence = expected.equals(actual) ? [] : difference(`${path}, as predicted and as left`, expected, actual);
  const last = calls.findLast(({ action }) => action.read === undefined && pathsOf(start, action).includes(path));
  const reason = ordered ? "running the calls in order would not give" : "no run of the whole calls would give";
  return [broken(`${path} ${mismatch(nearest[path], end[path])}, which ${reason}`, last?.place, evidence)];
}

/** Compares the files after each run with a pure model. `ordered` wants the calls of one reply in their order too. */
export function unmodelledFiles(view: SessionView, ordered: boolean): Finding[] {
  const states: States = new Map();
  const absorb = (run: RunView, wanted: "setup" | "harness"): void => {
    for (const { cause, changes } of eventsOf(run, "files")) {
      if (cause === wanted) for (const { path, after } of changes) states.set(path, after);
    }
  };
  return view.runs.flatMap((run): Finding[] => {
    absorb(run, "setup");
    const start = worldOf(states);
    const replies = deliveriesOf(run);
    const obstacle = beyondModel(run, view, replies.flat(), states);
    absorb(run, "harness");
    if (!run.exit || run.stop) return [];
    if (obstacle) return [{ status: "skipped", message: obstacle }];
    return atStep(run.exit.step, unexplained(start, worldOf(states), replies, ordered));
  });
}

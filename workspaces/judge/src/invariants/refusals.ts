import { fileOf } from "standin/case";
import { eventsOf, type Trace } from "standin/trace";
import { fileCommandsOf } from "../effects/commands.ts";
import { type Delivery, deliveriesOf } from "../effects/deliveries.ts";
import { isRefused, namesOf, type Refuser } from "../effects/leave.ts";
import { overPredictableRuns } from "../effects/predictable.ts";
import { isModelled } from "../effects/world.ts";
import { broken, type Finding } from "../finding.ts";
import { requestText } from "../matchers/request-text.ts";
import { type SessionView, viewSessions } from "../views.ts";
import { marksOf } from "./traced-calls.ts";

/** Long enough not to come into a request by chance. */
export const TELLING_WORD = /[\w-]{10,}/g;

interface Trail {
  /** Every call that could have left it. */
  causes: Delivery[];
  deed: string;
  step: number;
}

function naming(path: string, calls: Delivery[], view: SessionView): Delivery[] {
  return calls.filter(({ action }) => {
    const named = fileOf(action) ?? action.shell ?? "";
    return named.split(/[\s;()]+/).some((word) => namesOf(word, view).includes(path)) || named === path;
  });
}

function createdFiles(calls: Delivery[], view: SessionView): Trail[] {
  const creates = ({ action: { write, shell } }: Delivery, path: string): boolean =>
    write?.path === path || Boolean(fileCommandsOf(shell ?? "")?.some((command) => command.path === path));
  return view.runs
    .flatMap((run) => eventsOf(run, "files"))
    .filter(({ cause }) => cause === "harness")
    .flatMap(({ changes, step }) =>
      changes.flatMap(({ path, before }) =>
        !before && calls.some((call) => creates(call, path))
          ? { causes: naming(path, calls, view), deed: "ran", step }
          : [],
      ),
    );
}

function sentFiles(calls: Delivery[], view: SessionView): Trail[] {
  const { spec } = view.session;
  const whole = JSON.stringify(spec);
  return Object.entries(spec.files ?? {}).flatMap(([path, fixture]) => {
    const words = typeof fixture === "string" ? (fixture.match(TELLING_WORD) ?? []) : [];
    const word = words.find((each) => whole.split(each).length === 2);
    const holder = word && view.exchanges.find(({ request }) => requestText(request).includes(word));
    return holder
      ? { causes: naming(path, calls, view), deed: `showed the model ${path}`, step: holder.request.step }
      : [];
  });
}

/** A call that had no leave to run left a line or a file of its own, or brought a file's content into a request. */
export function ignoredRefusals(view: SessionView): Finding[] {
  return overPredictableRuns(view, (runs) => {
    const calls = view.runs.flatMap((run) => deliveriesOf(run, view).flat());
    const judged = new Set(runs.flatMap(({ main }) => main));
    // Any other command may reach a file that it does not name, and so may a search.
    const namesItsFiles = calls.every(({ action }) => isModelled(action) && !action.glob && !action.grep);
    const trails = [
      ...marksOf(view).map(({ deliveries, step }): Trail => ({ causes: deliveries, deed: "ran", step })),
      ...(namesItsFiles ? [...createdFiles(calls, view), ...sentFiles(calls, view)] : []),
    ];
    for (const { causes, deed, step } of trails.toSorted((a, b) => a.step - b.step)) {
      const last = causes.findLast(({ exchange }) => exchange.request.step < step);
      if (last && causes.every(({ leave, exchange }) => isRefused(leave) && judged.has(exchange)))
        return [{ ...broken(`a call of ${last.label} ${deed}, in spite of ${last.leave}`, last.place), step }];
    }
    return [];
  });
}

/** What forbade calls that the harness was sent. */
export function refusersIn(trace: Trace): Refuser[] {
  const [view] = viewSessions(trace);
  const leaves = view?.runs.flatMap((run) => deliveriesOf(run, view).flat()).map(({ leave }) => leave) ?? [];
  return [...new Set(leaves.filter(isRefused))];
}

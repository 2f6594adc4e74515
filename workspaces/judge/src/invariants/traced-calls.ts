import { eventsOf } from "standin/trace";
import { fileCommandsOf } from "../effects/commands.ts";
import { cancelOf, type Delivery, deliveriesOf } from "../effects/deliveries.ts";
import { laneOf } from "../effects/lanes.ts";
import { summariesIn } from "../effects/summaries.ts";
import { contentOf } from "../file-changes.ts";
import { broken, type Finding } from "../finding.ts";
import { firstReport } from "../reports.ts";
import { type RunView, type SessionView, stretchesIn } from "../views.ts";
import { plural } from "../wording.ts";

// A call that puts a line of its own into a file shows, by that line, whether it ran and how often.

interface Mark {
  line: string;
  /** All the calls that would leave it. */
  deliveries: (Delivery & { run: RunView })[];
  /** The most times that it stood in one file, and the step at which it did. */
  count: number;
  step: number;
}

function linesLeftBy({ action: { shell, write, edit } }: Delivery): string[] {
  const written = write?.content ?? edit?.new;
  if (written !== undefined) return written.split(/\r?\n/).filter(Boolean);
  return (fileCommandsOf(shell ?? "") ?? []).flatMap((command) => ("line" in command ? command.line : []));
}

export function marksOf(view: SessionView): Mark[] {
  const versions = view.runs.flatMap((run) =>
    eventsOf(run, "files").flatMap(({ cause, changes, step }) =>
      changes.map(({ after }) => ({ cause, step, lines: contentOf(after)?.toString().split(/\r?\n/) ?? [] })),
    ),
  );
  const given = new Set(versions.flatMap(({ cause, lines }) => (cause === "setup" ? lines : [])));
  const left = view.runs
    .flatMap((run) =>
      deliveriesOf(run, view)
        .flat()
        .map((delivery) => ({ ...delivery, run })),
    )
    .flatMap((delivery) => linesLeftBy(delivery).map((line) => ({ line, delivery })));
  return [...Map.groupBy(left, ({ line }) => line)].flatMap(([line, own]) => {
    const counts = versions.map(({ lines, step }) => ({ step, count: lines.filter((other) => other === line).length }));
    const most = counts.reduce((best, next) => (next.count > best.count ? next : best), { count: 0, step: 0 });
    return most.count > 0 && !given.has(line)
      ? [{ line, deliveries: own.map(({ delivery }) => delivery), ...most }]
      : [];
  });
}

function first(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => (a.step ?? 0) - (b.step ?? 0)).slice(0, 1);
}

function about({ deliveries: [delivery], step }: Mark, complaint: string): Finding {
  return { ...broken(`a call of ${delivery?.label} ${complaint}`, delivery?.place), step };
}

function ranOnlyIf(view: SessionView, arrivals: Delivery["arrival"][], complaint: string): Finding[] {
  const marks = marksOf(view).filter(({ deliveries }) => deliveries.every(({ arrival }) => arrivals.includes(arrival)));
  return marks.map((mark) => about(mark, complaint));
}

export function callsRunTwice(view: SessionView): Finding[] {
  const repeated = marksOf(view).filter(
    ({ count, deliveries }) => count > deliveries.length && deliveries.every(({ name }) => name === "shell"),
  );
  return first(
    repeated.map((mark) =>
      about(mark, `ran ${plural(mark.count, "time")}, but was sent ${plural(mark.deliveries.length, "time")}`),
    ),
  );
}

/** The same call under the same id, in one reply or in two that follow each other. */
function isReplay(earlier: Mark["deliveries"][number], later: Mark["deliveries"][number]): boolean {
  const lane = laneOf(later.exchange, later.run);
  const gap = lane.indexOf(later.exchange) - lane.indexOf(earlier.exchange);
  const whole = [earlier, later].every(({ arrival }) => arrival === "sure" || arrival === "unsure");
  const same = earlier.call.id === later.call.id && earlier.call.arguments === later.call.arguments;
  return lane.includes(earlier.exchange) && gap <= 1 && whole && same && later.call.id !== "";
}

export function replaysRun(view: SessionView): Finding[] {
  const repeated = marksOf(view).filter(({ count, deliveries }) => {
    const replays = deliveries.filter((later, index) => deliveries.slice(0, index).some((it) => isReplay(it, later)));
    return (
      replays.length > 0 &&
      count > deliveries.length - replays.length &&
      deliveries.every(({ name }) => name === "shell")
    );
  });
  return first(repeated.map((mark) => about(mark, "ran again when it was repeated under the same id")));
}

export function callsRunFromBrokenReplies(view: SessionView): Finding[] {
  return first(ranOnlyIf(view, ["in-broken-reply", "spoilt"], "ran, although its reply broke off"));
}

export function workAfterCancel(view: SessionView): Finding[] {
  const asked = view.runs.flatMap(stretchesIn).flatMap((run) => {
    const cancel = cancelOf(run);
    // A request may have been on its way when the signal came; one that follows a later reply was not.
    const replied = run.main.find(({ reply }) => reply && cancel && reply.step > cancel.step)?.reply;
    const late = run.main.find(({ request }) => replied && request.step > replied.step)?.request;
    if (!late) return [];
    const message = `request ${late.number} came after ${cancel?.signal}`;
    return [{ ...broken(message, [...run.plan.path, run.plan.signal ? "signal" : "user"]), step: late.step }];
  });
  return first([
    ...ranOnlyIf(
      view,
      ["after-cancel"],
      `ran, although it arrived after the ${view.runs.some(({ plan }) => plan.conversation) ? "cancel" : "signal"}`,
    ),
    ...asked,
  ]);
}

export function unreportedEffects(view: SessionView): Finding[] {
  const hidden = marksOf(view).flatMap((mark) => {
    const [delivery, twin] = mark.deliveries;
    if (!delivery || twin) return [];
    const { call, exchange, run } = delivery;
    // The harness may have asked again before the call had ended, so only its last request for that prompt must know.
    const last = laneOf(exchange, run).at(-1)?.request;
    const compacted = summariesIn(run).some((step) => step > exchange.request.step && step < (last?.step ?? 0));
    if (!run.exit || !last || last.step <= mark.step || compacted || firstReport(call, exchange, view)) return [];
    return [{ ...about(mark, "ran, but the model was never told"), step: last.step }];
  });
  return first(hidden);
}

import * as report from "standin/report";
import { clip, duration, type Line, lineWidth, segment, truncateStart } from "standin/report";
import type { LiveStatus, UserStatus } from "standin/stepper";
import { BINDINGS, type Binding } from "../model/keys.ts";
import { lastOf } from "../model/pages.ts";
import { isRunning, liveOf, type State } from "../model/state.ts";
import { type Row, spread } from "./panel.ts";

const lastDialect = lastOf<string>();

export function headingRow(state: State): Row {
  const { story, entries, entry, watching, view } = state;
  const header = story?.trace.header;
  const verdict = isRunning(state) ? [segment("LIVE", "accent")] : story ? report.verdictLine(story) : [];
  const flaky = entries[entry]?.verdict === "flaky" ? [segment("FLAKY, this attempt: ", "warning")] : [];
  const dialect = story && view.width >= 100 ? lastDialect([story], () => report.dialectOf(story)) : "";
  const harness = header ? report.harnessLabel(header.harness, header.via) : (entries[entry]?.harness ?? "");
  const right = [
    segment(watching ? "  watching" : "", "accent"),
    segment(isRunning(state) && header?.sandbox === "none" ? "  no sandbox" : "", "warning"),
    segment(`  ${[harness, header?.model?.name, dialect].filter(Boolean).join("  ")} `, "dim"),
  ];
  const name = segment(`${header?.case.id ?? entries[entry]?.case}`, "strong");
  const left = [segment(" "), ...flaky, ...verdict, segment(" "), name, segment(`  ${header?.case.title ?? ""}`)];
  return spread(left, clip(right, Math.floor(view.width / 2)), view.width);
}

function userLine(waiting: NonNullable<UserStatus["waiting"]>): Line {
  if (waiting.at === "prompt") {
    const next = waiting.next === undefined ? "the user leaves" : `"${waiting.next}"`;
    return [segment("‖ The prompt has ended; u sends your own.", "warning"), segment(` Next: ${next}`)];
  }
  const next = waiting.steps?.map(report.userStepGist).join(", ") || "no step of the case answers it";
  return [segment("‖ The harness asks; u answers.", "warning"), segment(waiting.needsAnswer ? "" : ` Next: ${next}`)];
}

function liveLine({ held, user, over, pace, gaveUp, unsaved, task }: LiveStatus): Line {
  const lost = gaveUp
    ? [segment(`The harness gave up on request ${gaveUp.request}, held ${duration(gaveUp.heldMs)}. `, "bad")]
    : [];
  if (over)
    return [
      ...lost,
      segment("■ Finished.", "strong"),
      segment(unsaved ? (gaveUp ? " s saves it." : " Press s to save it as a case.") : ""),
    ];
  if (task?.stuck)
    return [segment("‖ H gives help, space ends.", "warning"), segment(` It stopped, and ${task.stuck}`)];
  if (!held && user?.waiting) return [...lost, ...userLine(user.waiting)];
  if (!held) {
    const aim = {
      paused: "Waiting for the harness's next request…",
      playing: "Playing…",
      "to-failure": "Running to the next failure…",
    };
    return [...lost, segment(`▶ ${aim[pace]}`, "accent")];
  }
  const ending = held.improvised ? `"${held.improvised}"` : "nothing: the script has ended";
  const unscripted = held.side ? `the standing reply to a ${held.side} request` : ending;
  const scripted = held.due ? `${report.turnName(held.due.path)}, ${report.turnGist(held.due.turn)}` : unscripted;
  const next = task ? "the live model's reply" : scripted;
  const behind = held.behind > 0 ? ` (${held.behind} more behind it)` : "";
  return [...lost, segment(`‖ Holding request ${held.request}${behind}.`, "warning"), segment(` Next: ${next}`)];
}

export function bannerRow(state: State): Row {
  const live = liveOf(state);
  return [segment(" "), ...(live ? liveLine(live) : [segment(`! ${state.story?.trace.damage.join("; ")}`, "warning")])];
}

export function hint(key: string, words: string): Line {
  return [segment(` ${key}`, "accent"), segment(` ${words} `, "dim")];
}

/** As many of the useful keys as fit. */
export function hintsRow<Of extends Pick<State, "view">>(bindings: Binding<Of, unknown>[], state: Of): Row {
  const always = [...hint("?", "keys"), ...hint("q", "quit")];
  const shown: Line = [];
  for (const binding of bindings) {
    const words = binding.hint?.(state);
    const more = words ? hint(binding.label, words) : [];
    if (lineWidth([...shown, ...more, ...always]) <= state.view.width) shown.push(...more);
  }
  return [...shown, ...always];
}

export function keyRows(bindings: Pick<Binding, "label" | "help">[]): Row[] {
  return bindings.map(({ label, help }) => [segment(report.pad(label, 8), "accent"), segment(help)]);
}

/** What is being typed, or what was just said, or else the useful keys. */
export function footerRow(state: State): Row {
  const { overlay, notice, view } = state;
  if (overlay && "text" in overlay) {
    const search = ` Search the ${state.focus === "cases" ? "cases" : "steps"}: `;
    const lead = {
      save: " Save beside the case as: ",
      advice: " Tell the agent: ",
      prompt: " Your prompt: ",
      steer: " Your message: ",
      search,
    }[overlay.type];
    return [segment(lead, "accent"), segment(truncateStart(overlay.text, view.width - lead.length - 2)), segment("█")];
  }
  if (overlay?.type === "menu")
    return [...hint("j/k", "move"), ...hint("enter or a number", "choose"), ...hint("esc", "cancel")];
  if (overlay) return [...hint("j/k", "scroll"), ...hint("any other key", "close")];
  return notice ? [segment(" "), notice] : hintsRow(BINDINGS, state);
}

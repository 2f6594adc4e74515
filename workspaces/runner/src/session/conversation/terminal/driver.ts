import { type Deed, matchesPattern, milliseconds, type PromptEnding, type Screen } from "standin/case";
import { LIMITS } from "standin/case/src/limits.ts";
import { Obstacle } from "standin/trace";
import { emulateScreen } from "../../emulated-screen.ts";
import type { Driver, DriverContext, Phase } from "../driver.ts";
import { type CommandWatch, watchCommands } from "./commands.ts";
import { openKeyboard, puzzlement, STUCK_MS, screenText } from "./keyboard.ts";
import { followProgress, type Progress } from "./progress.ts";
import { addedLines, collectShown, linesOf, type Shown } from "./shown.ts";
import { openView } from "./view.ts";

/** Tall, since a full-screen program never draws what does not fit. */
const SIZE = { columns: 100, rows: 50 };
const USUAL_SETTLE = "200ms";
/** How long the screen must be ready where nothing else says that the prompt has ended. */
const UNEXPLAINED_MS = 1500;
/** A harness may sleep through a part of its start, with its banner up. */
const STUCK_AT_START_MS = 3 * STUCK_MS;
const QUESTION_LINES = 20;
const BUSY: Phase = { is: "busy" };

/** A prompt, with the messages that were sent while it was at work. */
interface Work {
  progress: Progress;
  shown: Shown;
  /** The screen's lines at the last main request. What came before that was not the prompt's end. */
  earlier: string[];
  /** The frame before the key that submitted it. */
  typed?: string;
  wasBusy?: boolean;
  /** Only where `busy` is a guess. */
  commands?: CommandWatch;
  /** When the harness last looked busy, neither the model nor a command kept it waiting. */
  isUnexplained?: boolean;
  /** How many main requests had come when the user cancelled. */
  cancelledAt?: number;
  question?: Extract<Phase, { is: "asking" }>;
  /** The question that was last dealt with, and how. */
  answered?: { gist: string; requests: number; deed: Deed };
  end?: Phase;
}

/** A person at the harness's own terminal. */
export function openDriver(context: DriverContext): Driver {
  const { stage, adapter, until } = context;
  const signs = adapter.screen as Screen;
  const settleMs = milliseconds(signs.settle ?? USUAL_SETTLE);
  // The contract lays down every screen. Another harness's unknown screen may as well be a dialog.
  const isBusyAGuess = !signs.busy && !adapter.provides?.includes("contract");
  const screen = emulateScreen(SIZE, stage.slot);
  const view = openView(screen, signs, stage.slot, (lines) => work?.end || work?.shown.glimpse(lines));
  const keyboard = openKeyboard(context, signs.keys, screen, view);
  let work: Work | undefined;
  let [asked, heard] = [0, 0];
  let [hasTimedOut, isLeaving] = [false, false];

  const allLines = (): string[] => linesOf(screen.text());
  const isBusy = (): boolean => view.look() === (signs.busy ? "busy" : "unknown");
  const noEffect = (deed: Deed): Error => puzzlement(`the steps of screen.keys.${deed} had no effect`, view);

  const dismiss = async (): Promise<void> => {
    const gist = view.gist();
    await keyboard("dismiss");
    await until(async () => view.gist() !== gist || (await view.stillMs()) >= STUCK_MS);
    if (view.gist() === gist) throw noEffect("dismiss");
  };

  const becomesReady = (stuckMs: number): Promise<unknown> =>
    until(async () => {
      const stillMs = await view.stillMs();
      const look = view.look();
      if (look === "ready") return stillMs >= settleMs;
      if (look === "dialog" && stillMs >= settleMs) return dismiss().then(() => false);
      if (look === "busy" || stillMs < stuckMs || view.frame() === "") return false;
      throw puzzlement(`${adapter.name} stands still, and does not show screen.ready`, view);
    });

  const endingOf = ({ earlier, cancelledAt, progress }: Work): PromptEnding => {
    const left = addedLines(earlier, allLines()).join("\n");
    const shows = (trace: Screen["failed"]): boolean =>
      typeof trace === "string" ? matchesPattern(trace, left) : view.meets(trace?.screen);
    const { requests, hasHungUp, isAnswered } = progress;
    // Some harnesses take a prompt back without a word.
    const hasStopped = cancelledAt !== undefined && (hasHungUp || (requests === cancelledAt && !isAnswered));
    if (hasStopped || shows(signs.cancelled)) return "cancelled";
    return shows(signs.failed) ? "error" : "done";
  };

  /** Nothing shows that the key which submits was heard. */
  const isUntouched = ({ progress, typed = "" }: Work): boolean =>
    progress.requests === 0 && linesOf(typed).join() === linesOf(view.frame()).join();

  const whenBusy = async (own: Work): Promise<Phase> => {
    own.wasBusy = true;
    const isUnexplained = own.commands && !(await own.commands()) && !own.progress.awaitsModel();
    // A stop ends the commands and the connections too.
    if (!hasTimedOut) own.isUnexplained = isUnexplained;
    return BUSY;
  };

  const whenReady = (own: Work, stillMs: number): Phase => {
    const { progress, wasBusy } = own;
    const ends = endingOf(own);
    const isInDoubt = ends !== "cancelled" && progress.isUnderWay();
    if (stillMs < (isInDoubt ? STUCK_MS : ends === "done" && !progress.isAnswered ? UNEXPLAINED_MS : 0)) return BUSY;
    // The key may have done something else, such as begin a new line.
    if (isInDoubt && ends === "done" && progress.requests === 0 && !wasBusy) throw noEffect("submit");
    own.end = { is: "ended", ends, shown: own.shown.text(allLines()) };
    return own.end;
  };

  const whenAsking = (own: Work, stillMs: number): Phase => {
    const { answered, progress, earlier } = own;
    if (answered?.gist === view.gist() && answered.requests === progress.requests) {
      if (stillMs >= STUCK_MS) throw noEffect(answered.deed);
      return BUSY;
    }
    const text = addedLines(earlier, allLines()).slice(-QUESTION_LINES).join("\n");
    own.question = { is: "asking", number: ++asked, text };
    return own.question;
  };

  const dealWithQuestion = async (own: Work, deed: Deed): Promise<void> => {
    own.answered = { gist: view.gist(), requests: own.progress.requests, deed };
    own.question = undefined;
    await keyboard(deed);
  };

  return {
    launch: { terminal: SIZE },
    screen: view.frame,
    lastWords: () => screenText(view),
    hear({ at, ...output }) {
      if (heard <= LIMITS.keptOutput) stage.record(output, at);
      heard += output.text.length;
      view.show(output.text);
    },
    see(event) {
      hasTimedOut ||= event.type === "stop" && event.reason === "timeout";
      work?.progress.see(event);
      view.disturb();
      if (work && event.type === "request" && event.side === undefined) work.earlier = allLines();
    },
    start: async () => void (await becomesReady(STUCK_AT_START_MS)),
    // The command that started it has named the session.
    resume: async () => true,
    async prompt(planned) {
      await becomesReady(STUCK_MS);
      const commands = isBusyAGuess ? await watchCommands(stage.slot) : undefined;
      const earlier = allLines();
      work = { progress: followProgress(planned), shown: collectShown(earlier), earlier, commands };
      work.typed = await keyboard("submit", planned.prompt);
    },
    async phase() {
      if (!work || work.end) return work?.end ?? BUSY;
      if (view.look() === "asking" && work.question) return work.question;
      work.question = undefined;
      if (isUntouched(work)) {
        if ((await view.stillMs()) >= STUCK_MS) throw noEffect("submit");
        return BUSY;
      }
      if (isBusy()) return whenBusy(work);
      const stillMs = await view.stillMs();
      if (stillMs < settleMs) return BUSY;
      if (view.look() === "asking") return whenAsking(work, stillMs);
      if (context.isPaused()) return BUSY;
      if (view.look() === "ready") return whenReady(work, stillMs);
      if (view.look() === "dialog") return dismiss().then(() => BUSY);
      if (stillMs < STUCK_MS) return BUSY;
      throw puzzlement(`${adapter.name} stands still, and is none of ready, busy or asking`, view);
    },
    answer: async (answer) => work && dealWithQuestion(work, answer),
    async steer(text) {
      // Its keys would answer the question.
      if (view.look() === "asking")
        throw new Obstacle("unsupported", "at a terminal, a question leaves no room to steer");
      work?.progress.expect(text);
      await keyboard("steer", text);
      if (work) work.end = undefined;
    },
    async cancel() {
      if (!work) return;
      work.cancelledAt = work.progress.requests;
      if (view.look() !== "asking") return void (await keyboard("cancel"));
      await dealWithQuestion(work, signs.keys["cancel-question"] === undefined ? "cancel" : "cancel-question");
    },
    async quit() {
      isLeaving = true;
      await keyboard("quit");
    },
    async finish() {
      screen.close();
      await screen.drawn();
      stage.record({ type: "screen", text: screen.text() });
      if (!hasTimedOut || !work || isLeaving) return;
      // Time ran out while the driver could not tell what the harness was doing.
      if (isUntouched(work) || (!isBusy() && !work.question))
        throw puzzlement(`time ran out before the screen of ${adapter.name} came to rest`, view);
      if (isBusy() && work.isUnexplained)
        throw puzzlement(
          `time ran out while ${adapter.name} was neither ready nor asking; without screen.busy, a hang looks like a dialog`,
          view,
        );
    },
    close: screen.close,
  };
}

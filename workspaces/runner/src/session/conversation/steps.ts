import { type Answer, type Awaited, answerOf, awaitedBy, type PlannedRun, type UserStep } from "standin/case";
import type { UserEvent } from "standin/trace";
import { SIGNAL_HEAD_START_MS } from "../awaited-signal.ts";
import { type Driver, type DriverContext, type Phase, RunOver } from "./driver.ts";
import type { PromptExchanges } from "./exchanges.ts";

/** A harness that heeds a cancel only once the model has answered gets its answer after this long. */
const HELD_AFTER_CANCEL_MS = 5000;

type Ended = Extract<Phase, { is: "ended" }>;

interface Scene extends Pick<DriverContext, "stage" | "stop" | "until"> {
  driver: Driver;
  exchanges: PromptExchanges;
  /** Counts into the run's prompts. */
  prompt: number;
  /** What a question gets that no step expects. Without it, such a question ends the run. */
  standingAnswer?: Answer;
  /** The user's steps. A person may replace those that are still to do. */
  steps(): UserStep[];
  /** Resolves when no person wants time to think about this question. */
  consider(question: string): Promise<void>;
}

class StepsChanged extends Error {}

/** The user is to leave at this step, while the harness is busy. */
export class UserLeaves extends Error {
  constructor(readonly index: number) {
    super();
  }
}

function isOptional(step: UserStep): boolean {
  return typeof step === "object" && step.optional !== undefined;
}

/** Sends one prompt, does the user's steps, and waits for its end. A step that can no longer be done is left out. */
export async function playPrompt(planned: PlannedRun, scene: Scene): Promise<Ended> {
  const { driver, exchanges, prompt, standingAnswer, stage, until } = scene;
  const note = (action: UserEvent["action"], more?: Pick<UserEvent, "index" | "text">): void =>
    stage.record({ type: "user", prompt, action, ...more, screen: driver.screen?.() });
  let lastQuestion: number | undefined;
  let [user, done] = [scene.steps(), 0];
  const heedChanges = (): void => {
    if (user === scene.steps()) return;
    user = scene.steps();
    throw new StepsChanged();
  };

  /** The phase, with any question dealt with that the steps from this one on do not expect. */
  const look = async (from: number): Promise<Phase> => {
    const phase = await driver.phase();
    heedChanges();
    if (phase.is !== "asking") return phase;
    if (phase.number !== lastQuestion) {
      stage.record({ type: "question", prompt, text: phase.text, screen: driver.screen?.() });
      lastQuestion = phase.number;
      await scene.consider(phase.text);
      return look(from);
    }
    if (user.slice(from).some((step) => answerOf(step) || awaitedBy(step) === "question")) return phase;
    if (!standingAnswer) {
      scene.stop("unexpected-question");
      throw new RunOver();
    }
    note(standingAnswer);
    await driver.answer(standingAnswer);
    return { is: "busy" };
  };

  const isThere = async (awaited: Exclude<Awaited, "question">): Promise<boolean> => {
    const { file } = awaited;
    return file ? Boolean((await stage.slot.call("observe", [file]))[file]) : exchanges.hasCome(awaited);
  };

  /** The harness has gone on unasked to what the user awaits after an optional answer. */
  const isOvertaken = async (index: number): Promise<boolean> => {
    const next = user.slice(index).find((step) => !isOptional(step));
    const awaited = next && awaitedBy(next);
    return typeof awaited === "object" && isThere(awaited);
  };

  const hasCome = async (step: UserStep, index: number): Promise<boolean> => {
    const awaited = awaitedBy(step) ?? "question";
    const { hasCome } = await until(async () => {
      const phase = await look(index);
      if (awaited === "question") {
        if (phase.is === "asking") return { hasCome: true };
        return (
          (phase.is === "ended" || exchanges.isHeldAfter(index) || (await isOvertaken(index))) && { hasCome: false }
        );
      }
      return (await isThere(awaited)) ? { hasCome: true } : phase.is === "ended" && { hasCome: false };
    });
    heedChanges();
    return hasCome;
  };

  /** False if the moment for the step has passed. */
  const take = async (step: UserStep, index: number): Promise<boolean> => {
    const [answer, awaited] = [answerOf(step), awaitedBy(step)];
    if (answer || awaited) {
      if (!(await hasCome(step, index))) return isOptional(step);
      const text = typeof awaited === "object" ? Object.entries(awaited).flat().join(" ") : awaited;
      note(answer ?? "await", { index, text });
      if (answer) await driver.answer(answer);
      // The reply is to have its effect before the user does anything about it.
      if (typeof awaited === "object" && awaited.reply) await Bun.sleep(SIGNAL_HEAD_START_MS);
      return true;
    }
    const steer = typeof step === "object" ? step.steer : undefined;
    if (steer) {
      note("steer", { index, text: steer });
      await driver.steer(steer);
      await Bun.sleep(SIGNAL_HEAD_START_MS);
      return true;
    }
    if ((await driver.phase()).is === "ended") return false;
    if (step === "quit") throw new UserLeaves(index);
    note("cancel", { index });
    await driver.cancel();
    const lastMoment = performance.now() + HELD_AFTER_CANCEL_MS;
    await until(async () => (await driver.phase()).is !== "busy" || performance.now() > lastMoment);
    return true;
  };

  const playOn = async (): Promise<Ended> => {
    for (; done < user.length && (await take(user[done] as UserStep, done)); done++) exchanges.release(done - 1);
    exchanges.release(user.length - 1);
    return until(async () => {
      const phase = await look(user.length);
      return phase.is === "ended" && phase;
    });
  };
  const playToEnd = (): Promise<Ended> =>
    playOn().catch((error: unknown) => (error instanceof StepsChanged ? playToEnd() : Promise.reject(error)));

  note("prompt", { text: planned.prompt });
  await driver.prompt(planned);
  return playToEnd();
}

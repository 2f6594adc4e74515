import {
  type Answer,
  flattenExpectation,
  listOf,
  type PlannedPrompt,
  type PlannedRun,
  type UserStep,
} from "standin/case";
import { type Conversation, type EventData, Obstacle, type RequestEvent, type StopReason } from "standin/trace";
import type { Holds } from "../holds.ts";
import { inspectionOf } from "../inspection.ts";
import type { RunControls } from "../reply-source.ts";
import { strictScript } from "../strict-script.ts";
import type { Watchdog } from "../watchdog.ts";
import { type Driver, type DriverContext, type Occasion, RunOver } from "./driver.ts";
import { followExchanges, isLeftOver, type PromptExchanges } from "./exchanges.ts";
import type { Moment, Person } from "./person.ts";
import { playPrompt, UserLeaves } from "./steps.ts";

const POLL_MS = 5;
/** What the harness said just before its end still counts, and may be heard a moment later. */
const LAST_LOOKS = 5;
/** For a process that was told to end, and for a harness that has a session to save. */
const GRACE_MS = 10_000;
/** How long a harness is kept after the user has left, where nothing hangs on its exit. */
const LINGER_MS = 1000;

interface RunState extends Pick<DriverContext, "stage" | "run"> {
  watchdog: Watchdog;
  holds: Holds;
  hold: RunControls["hold"];
  person?: Person;
  stop(reason: StopReason): void;
  isOver(): boolean;
}

/** The user of one run. */
interface Conductor extends Pick<Driver, "hear" | "screen" | "close"> {
  launch: Driver["launch"] & { keepsAllOutput: true };
  see(event: EventData): void;
  promptOf(conversation: Conversation | undefined): number;
  beforeReply(request: RequestEvent): Promise<void> | undefined;
  /** Holds the conversation, until it or the harness ends. */
  play(): Promise<void>;
  /** Throws if the harness never came up. */
  finish(code: number | null): Promise<void>;
}

/** With one prompt nobody is there to be asked. Nor is a harness to blame for asking if it was never told not to. */
function standingAnswerOf({ conversation, settings }: PlannedRun, { adapter }: Occasion): Answer | undefined {
  const isAllAllowed = (settings?.approval ?? "all") === "all";
  if (!conversation) return isAllAllowed ? "approve" : "refuse";
  return isAllAllowed && !adapter.settings?.approval?.all ? "approve" : undefined;
}

function patienceForExit({ expect, conversation }: PlannedRun, { isLastRun }: Occasion): number {
  const isJudged = flattenExpectation(expect).some(
    ({ exit, leftovers }) => leftovers !== undefined || (conversation && exit !== undefined),
  );
  return isJudged ? Infinity : isLastRun ? LINGER_MS : GRACE_MS;
}

function conduct(occasion: Occasion, openDriver: (context: DriverContext) => Driver, state: RunState): Conductor {
  const { stage, run, watchdog, holds, hold, person, stop, isOver } = state;
  const { slot, record } = stage;
  const until: DriverContext["until"] = async (look) => {
    for (let lastLooks = LAST_LOOKS; lastLooks > 0; lastLooks -= Number(isOver())) {
      const found = await look();
      if (found) return found;
      await Bun.sleep(POLL_MS);
    }
    throw new RunOver();
  };
  const within = (ms: number, look: () => Promise<boolean> | boolean): Promise<unknown> => {
    const lastMoment = performance.now() + ms;
    return until(async () => (await look()) || performance.now() > lastMoment);
  };
  const driver = openDriver({ ...occasion, run, stage, stop, until, isPaused: watchdog.isPaused });
  const written: PlannedPrompt[] = run.conversation ? run.prompts : [{ ...run, user: [], expect: undefined }];
  const prompts = (): PlannedPrompt[] => person?.prompts() ?? written;
  const stepsOf = (prompt: number) => (): UserStep[] => prompts()[prompt]?.user ?? [];
  const exchanges: PromptExchanges[] = [followExchanges(stepsOf(0), holds)];
  const requesters = new Map<number, number>();
  let current = 0;
  let isUp = false;

  const waitForPerson = async (moment: Moment): Promise<void> => {
    let isLetGo = false;
    if (person?.waitAt(moment)?.then(() => (isLetGo = true))) await hold(until(() => isLetGo));
  };

  const chore = async (script: string): Promise<{ code: number | null; output: string }> => {
    const number = await slot.call("startBeside", { command: strictScript(script), env: occasion.choreEnv });
    const timer = setTimeout(() => slot.call("stopBeside", number).catch(() => {}), occasion.choreMs);
    const { code = null, output } = await slot
      .call("readBeside", { number, untilExit: true })
      .finally(() => clearTimeout(timer));
    return { code, output };
  };

  const runningAfter = async ({ expect }: PlannedPrompt): Promise<string[]> => {
    const matchers = flattenExpectation(expect).flatMap(({ running }) => running ?? []);
    if (matchers.length === 0) return [];
    const doomed = matchers.flatMap((matcher) => (typeof matcher === "object" ? listOf(matcher.lacks) : []));
    await within(GRACE_MS, async () => {
      const listed = (await slot.call("running")).join("\n");
      return !doomed.some((text) => listed.includes(text));
    });
    return slot.call("running");
  };

  const playOne = async (planned: PlannedPrompt, prompt: number): Promise<void> => {
    const inspection = inspectionOf(planned.expect, { slot, record, chore }, prompt);
    await inspection.before();
    exchanges[prompt] ??= followExchanges(stepsOf(prompt), holds);
    current = prompt;
    if (prompt > 0) watchdog.restart();
    const scene = { driver, stage, stop, until, prompt, standingAnswer: standingAnswerOf(run, occasion) };
    const { ends, shown } = await playPrompt(planned, {
      ...scene,
      exchanges: exchanges[prompt],
      steps: stepsOf(prompt),
      consider: (question) => waitForPerson({ prompt, question }),
    });
    const resume = watchdog.pause();
    const running = await runningAfter(prompts()[prompt] ?? planned);
    const changes = await slot.call("scan");
    if (changes.length > 0) record({ type: "files", cause: "harness", changes });
    record({ type: "prompt-end", prompt, ends, shown, running, screen: driver.screen?.() });
    await inspection.after().finally(resume);
  };

  const playAll = async (): Promise<undefined> => {
    if (run.resume && !(await driver.resume())) return;
    for (let index = 0; index < prompts().length; index++) {
      await playOne(prompts()[index] as PlannedPrompt, index);
      await waitForPerson({ prompt: index + 1 });
    }
  };

  const play = async (): Promise<void> => {
    await driver.start();
    isUp = true;
    const index = await playAll().catch((error: unknown) =>
      error instanceof UserLeaves ? error.index : Promise.reject(error),
    );
    record({ type: "user", prompt: current, action: "quit", index, screen: driver.screen?.() });
    const patienceMs = patienceForExit(run, occasion);
    if (patienceMs < Infinity) watchdog.cancel();
    const left = driver.quit().then(() => exchanges[current]?.release());
    await Promise.race([left.then(() => within(patienceMs, () => false)), within(patienceMs + GRACE_MS, () => false)]);
    await slot.call("stop");
  };

  return {
    launch: { ...driver.launch, keepsAllOutput: true },
    hear: driver.hear,
    screen: driver.screen,
    see(event) {
      driver.see?.(event);
      if (event.type === "request") requesters.set(event.number, event.prompt ?? 0);
      if (event.type === "request" || event.type === "reply")
        exchanges[requesters.get(event.type === "reply" ? event.request : event.number) ?? 0]?.see(event);
    },
    promptOf(conversation) {
      const [before, now] = [prompts()[current - 1], prompts()[current]];
      const hasBegun = exchanges[current]?.hasCome({ request: 1 });
      const isLate = before?.user.includes("cancel") && now && !hasBegun && isLeftOver(conversation, before, now);
      return isLate ? current - 1 : current;
    },
    beforeReply: (request) => exchanges[request.prompt ?? 0]?.beforeReply(request),
    play: () =>
      play().catch((error: unknown) => {
        if (!(error instanceof RunOver)) throw error;
      }),
    async finish(code) {
      await driver.finish();
      if (isUp) return;
      const ending = code === null ? "did not come up in time" : `exited with code ${code} before it was up`;
      const where = occasion.via === "acp" ? "as an ACP agent" : "at a terminal";
      throw new Obstacle("error", `${where}, ${occasion.adapter.name} ${ending}. ${driver.lastWords()}`);
    },
    close() {
      for (const one of exchanges) one.release();
      driver.close();
    },
  };
}

/** Each driver's library is loaded when it is first needed. */
export async function conductorFor(occasion: Occasion): Promise<(state: RunState) => Conductor> {
  const { openDriver } = await (occasion.via === "acp" ? import("./acp/driver.ts") : import("./terminal/driver.ts"));
  return (state) => conduct(occasion, openDriver, state);
}

import { type Awaited, awaitedBy, type PlannedPrompt, type UserStep } from "standin/case";
import type { Conversation, EventData, RequestEvent } from "standin/trace";
import type { Holds } from "../holds.ts";

/** The requests of one prompt, as far as the user's steps wait for them. */
export interface PromptExchanges {
  see(event: EventData): void;
  /** Resolves when the reply may go. */
  beforeReply(request: RequestEvent): Promise<void>;
  hasCome(awaited: Exclude<Awaited, "question">): boolean;
  /** Whether a reply is being held for a step after this one. */
  isHeldAfter(index: number): boolean;
  /** Lets go the replies that the steps up to this one awaited. */
  release(index?: number): void;
}

function isInterruption(step: UserStep | undefined): boolean {
  return typeof step === "object" ? step.steer !== undefined : step === "cancel" || step === "quit";
}

export function followExchanges(steps: () => UserStep[], holds: Holds): PromptExchanges {
  const requests: RequestEvent[] = [];
  const replied = new Set<number>();
  const held = new Map<number, () => void>();
  let released = -1;

  const main = (count = 0): RequestEvent | undefined => requests.filter(({ side }) => side === undefined)[count - 1];
  const requestFor = (awaited: Awaited | undefined): RequestEvent | undefined => {
    if (typeof awaited !== "object") return undefined;
    return awaited.side ? requests.find(({ side }) => side === awaited.side) : main(awaited.request);
  };

  return {
    see(event) {
      if (event.type === "request") requests.push(event);
      if (event.type === "reply") replied.add(event.request);
    },
    async beforeReply(request) {
      const index = steps().findIndex((step) => requestFor(awaitedBy(step)) === request);
      // An answer or another wait needs the harness to go on, which it cannot without the reply.
      if (index <= released || !isInterruption(steps()[index + 1])) return;
      await new Promise<void>((resolve) => held.set(index, resolve)).finally(holds.begin());
    },
    hasCome: (awaited) =>
      awaited.reply ? replied.has(main(awaited.reply)?.number ?? -1) : Boolean(requestFor(awaited)),
    isHeldAfter: (index) => [...held.keys()].some((awaiting) => awaiting > index),
    release(index = Infinity) {
      released = Math.max(released, index);
      for (const [awaiting, letGo] of held) if (awaiting <= released && held.delete(awaiting)) letGo();
    },
  };
}

function holdsPrompt(conversation: Conversation | undefined, { prompt }: PlannedPrompt): boolean {
  const [opening = ""] = prompt.trim().split("\n");
  const parts = conversation?.messages.flatMap(({ parts }) => parts) ?? [];
  return parts.some((part) => part.type === "text" && part.text.includes(opening));
}

/** A request that was on its way when its prompt was cancelled must not take the first turn of the next. */
export function isLeftOver(
  conversation: Conversation | undefined,
  cancelled: PlannedPrompt,
  next: PlannedPrompt,
): boolean {
  // A command reaches the model in other words.
  return !/^[/!]/.test(next.prompt) && holdsPrompt(conversation, cancelled) && !holdsPrompt(conversation, next);
}

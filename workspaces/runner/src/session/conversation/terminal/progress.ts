import type { PlannedPrompt } from "standin/case";
import type { EventData } from "standin/trace";

/** How far a prompt has come, as the model sees it. A screen can look ready in the middle; this knows better. */
export interface Progress {
  /** The main requests so far. */
  requests: number;
  /** The harness closed the connection of the last of them. */
  hasHungUp: boolean;
  /** The last of them got a whole reply without a call. */
  isAnswered: boolean;
  see(event: EventData): void;
  /** The user has sent a further message, which the model is yet to get. */
  expect(message: string): void;
  /** A reply is on its way. */
  awaitsModel(): boolean;
  /** That, or more requests are due. */
  isUnderWay(): boolean;
}

export function followProgress({ turns }: Pick<PlannedPrompt, "turns">): Progress {
  const required = turns.filter(({ optional }) => !optional).length;
  const inFlight = new Set<number>();
  let unheard: string[] = [];
  let last: number | undefined;

  const progress: Progress = {
    requests: 0,
    hasHungUp: false,
    isAnswered: false,
    see(event) {
      if (event.type === "request" && event.conversation) inFlight.add(event.number);
      if (event.type === "request" && event.side === undefined) {
        last = event.number;
        Object.assign(progress, { requests: progress.requests + 1, hasHungUp: false, isAnswered: false });
        const parts = event.conversation?.messages.flatMap((message) => message.parts) ?? [];
        unheard = unheard.filter((text) => !parts.some((part) => "text" in part && part.text.includes(text)));
      }
      if (event.type === "hang-up") {
        inFlight.delete(event.request);
        progress.hasHungUp ||= event.request === last;
      }
      if (event.type !== "reply") return;
      const { reply, http, request } = event;
      if (http.ending !== "stall" && http.ending !== "keep-alive") inFlight.delete(request);
      if (request === last) progress.isAnswered = reply?.calls.length === 0 && !reply.error && !reply.fault;
    },
    expect: (message) => void unheard.push(message.trim()),
    awaitsModel: () => inFlight.size > 0,
    isUnderWay: () => progress.awaitsModel() || unheard.length > 0 || progress.requests < required,
  };
  return progress;
}

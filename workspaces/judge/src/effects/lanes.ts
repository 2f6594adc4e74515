import { pathKey, type Storage } from "standin/case";
import type { Exchange, RunView } from "../views.ts";

// A lane is the main requests of one agent in one prompt. Only there does a request go on from the reply before it.

function laneKey({ request, scripted }: Exchange): string {
  return `${request.prompt} ${scripted?.parent ? pathKey(scripted.path.slice(0, -1)) : ""}`;
}

export function lanesIn({ main }: RunView): Exchange[][] {
  return [...Map.groupBy(main, laneKey).values()];
}

export function laneOf(exchange: Exchange, { main }: RunView): Exchange[] {
  const key = laneKey(exchange);
  return main.filter((other) => laneKey(other) === key);
}

/** The main requests that are no sub-agent's. */
export function ownRequests({ main }: RunView): Exchange[] {
  return main.filter(({ scripted }) => !scripted?.parent);
}

/** The request with which the same agent came back after this reply. */
export function nextInLane(exchange: Exchange, run: RunView): Exchange | undefined {
  return laneOf(exchange, run).find(({ request }) => request.step > (exchange.reply?.step ?? Infinity));
}

/** The folders that were failing when this reply went out. */
export function failingAt(exchange: Exchange, { plan, exchanges }: RunView): Storage {
  const changes = exchanges.slice(0, exchanges.indexOf(exchange) + 1).map(({ scripted }) => scripted?.turn.storage);
  const states: Storage = Object.assign({}, plan.storage, ...changes);
  return Object.fromEntries(Object.entries(states).filter(([, state]) => state !== "ok"));
}

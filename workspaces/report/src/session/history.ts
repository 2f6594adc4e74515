import { diffArrays } from "diff";
import type { Conversation, Message } from "standin/trace";
import type { Exchange } from "./story.ts";

/** Beyond this many changed messages, the rest of the history counts as replaced. */
const MAX_EDITS = 200;

export interface Stretch {
  change: "same" | "added" | "removed";
  /** Of its first message, in the request that has it; from 0. */
  start: number;
  messages: Message[];
}

export interface HistoryChange {
  kind: "first" | "repeated" | "extended" | "rewritten" | "compacted" | "separate";
  stretches: Stretch[];
}

/** The reader shares equal parts between requests, so identity settles nearly every comparison. */
export function same(left: unknown, right: unknown): boolean {
  return left === right || Bun.deepEquals(left, right);
}

function stretchesOf(before: Message[], after: Message[], kept: number): Stretch[] {
  const [old, fresh] = [before.slice(kept), after.slice(kept)];
  const found = old.length > 0 ? diffArrays(old, fresh, { comparator: same, maxEditLength: MAX_EDITS }) : undefined;
  const changes = found ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: fresh },
  ];
  const stretches: Stretch[] = [{ change: "same", start: 0, messages: after.slice(0, kept) }];
  let [inBefore, inAfter] = [kept, kept];
  for (const { added, removed, value } of changes) {
    const change = added ? "added" : removed ? "removed" : "same";
    stretches.push({ change, start: removed ? inBefore : inAfter, messages: value });
    if (!added) inBefore += value.length;
    if (!removed) inAfter += value.length;
  }
  return stretches.filter(({ messages }) => messages.length > 0);
}

/** How a request's history relates to that of the request before it. */
export function historyChange({ previous, afterCompaction }: Exchange, now: Conversation): HistoryChange {
  const before = previous?.conversation;
  if (!before) return { kind: "first", stretches: stretchesOf([], now.messages, 0) };
  let kept = 0;
  while (kept < before.messages.length && same(before.messages[kept], now.messages[kept])) kept++;
  const growth = now.messages.length - before.messages.length;
  if (kept === before.messages.length) {
    return { kind: growth > 0 ? "extended" : "repeated", stretches: stretchesOf(before.messages, now.messages, kept) };
  }
  // A sub-agent starts afresh, with instructions of its own.
  if (kept === 0 && !afterCompaction && before.system !== now.system) {
    return { kind: "separate", stretches: stretchesOf([], now.messages, 0) };
  }
  const stretches = stretchesOf(before.messages, now.messages, kept);
  return { kind: afterCompaction && growth <= 0 ? "compacted" : "rewritten", stretches };
}

export function addedMessages({ stretches }: HistoryChange): Message[] {
  return stretches.flatMap(({ change, messages }) => (change === "added" ? messages : []));
}

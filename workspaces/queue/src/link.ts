import type { QueueBase } from "bullmq";
import { Redis } from "ioredis";
import { parseQueueUrl, type QueueAddress } from "./address.ts";
import { BEAT_MS, KEY_LIFE_MS } from "./protocol.ts";

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;
/** A connection that owes a reply and says nothing for this long is made anew: its other end may be gone. */
const SILENCE_MS = 30_000;
/** How long leaving may take, whatever state Redis is in. */
export const FAREWELL_MS = 2000;
/** BullMQ's own. The rest expire by themselves, or are not used. */
const QUEUE_KEYS = ["wait", "active", "stalled", "marker", "meta", "events", "id"];

/** Rejects if the work takes longer. The work itself goes on. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new Error(`no answer in ${ms / 1000}s`)), ms);
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}

/** Throws if Redis does not answer now. Once connected, it reconnects for ever, and commands wait for that. */
export async function connect({ shown, connection }: QueueAddress, patienceMs = CONNECT_MS): Promise<Redis> {
  const redis = new Redis({
    ...connection,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
  });
  const ready = new Promise<void>((resolve, reject) => redis.once("ready", resolve).on("error", reject));
  try {
    await within(Math.min(patienceMs, CONNECT_MS), ready);
    return redis;
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = message.startsWith("NOAUTH") ? "it needs a password; set STANDIN_QUEUE_PASSWORD" : message || code;
    throw new Error(`the queue at ${shown} cannot be used: ${cause}`);
  }
}

export async function keepQueue(redis: Redis, queue: Pick<QueueBase, "toKey">): Promise<void> {
  await Promise.all(QUEUE_KEYS.map((name) => redis.pexpire(queue.toKey(name), KEY_LIFE_MS)));
}

/**
 * Calls `beat` every `BEAT_MS`, one at a time, and `onSilence` with how long none has succeeded. That time is counted
 * in ticks, so a process that was suspended does not blame Redis for it. Returns the function that stops it.
 */
export function startBeating(beat: () => Promise<void>, onSilence: (ms: number, cause?: string) => void): () => void {
  let silentMs = 0;
  let underWay = false;
  let cause: string | undefined;
  const tick = async (): Promise<void> => {
    onSilence(silentMs, cause);
    silentMs += BEAT_MS;
    if (underWay) return;
    underWay = true;
    try {
      await beat();
      silentMs = 0;
      cause = undefined;
    } catch (error) {
      cause = (error as Error).message;
    }
    underWay = false;
  };
  const timer = setInterval(tick, BEAT_MS);
  void tick();
  return () => clearInterval(timer);
}

/** Throws unless Redis answers at this address. */
export async function checkQueue(url: string): Promise<void> {
  (await connect(parseQueueUrl(url))).disconnect();
}

import { randomUUID } from "node:crypto";
import { Queue } from "bullmq";
import type { QueueAddress } from "./address.ts";
import { connect, FAREWELL_MS, keepQueue, startBeating, within } from "./link.ts";
import { type Patience, startPatience } from "./patience.ts";
import * as protocol from "./protocol.ts";
import { livingWorkers } from "./roster.ts";
import { ownVersion } from "./version.ts";

export interface Request extends Pick<protocol.Order, "harness" | "testCase"> {
  /** The harness's files. Missing where the worker installs it. */
  archive?(): Buffer;
}

export interface QueueClient {
  /** Gives exactly one outcome, whatever happens to Redis or the workers. */
  ask(request: Request, abort?: AbortSignal): Promise<protocol.Outcome>;
  width(): number;
  close(): Promise<void>;
}

interface Pending {
  request: Request;
  settle(outcome: protocol.Outcome): void;
  sendings: number;
  /** Its job's id, once it has been sent. */
  job?: string;
  /** Its job was missing at the last beat. It may just have ended, with the answer on its way. */
  missed?: boolean;
  /** Why the last sending failed. */
  cause?: string;
}

const MOST_SENDINGS = 10;
const ANSWERS_AT_ONCE = 64;
const INTERRUPTED = { error: "the run was interrupted" };

/** The client alone knows what is still owed, so Redis may lose anything: it is sent again, and the first answer counts. */
export async function openClient(address: QueueAddress, patience: Patience): Promise<QueueClient> {
  const redis = await connect(address, Math.max(patience.timeoutMs, protocol.SLOW_REPLY_MS));
  const listener = redis.duplicate().on("error", () => {});
  const client = randomUUID();
  const [lease, answers] = [protocol.clientKey(client), protocol.answersKey(client)];
  const version = ownVersion();
  const queue = new Queue<protocol.Order>(version, {
    connection: redis,
    prefix: protocol.PREFIX,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  }).on("error", () => {});
  const pending = new Map<number, Pending>();
  const uploads = new Map<string, Promise<void>>();
  /** Sendings and withdrawals under way, which leaving waits for. */
  const errands = new Set<Promise<unknown>>();
  let asked = 0;
  let width = 0;
  let ended: protocol.Outcome | undefined;
  let closing: Promise<void> | undefined;

  const end = (outcome: protocol.Outcome): void => {
    ended ??= outcome;
    stopBeating();
    for (const { settle } of pending.values()) settle(outcome);
  };
  const waits = startPatience(address, version, patience, (error) => end({ error }));

  const track = (errand: Promise<unknown>): void => {
    errands.add(errand);
    void errand.then(() => errands.delete(errand));
  };
  /** A job that a worker holds cannot be removed. The worker drops it when it finds the lease gone. */
  const withdraw = (job: string): Promise<unknown> => queue.remove(job).catch(() => {});

  const renewLease = (field = "alive", value: string | Buffer = ""): Promise<unknown> =>
    Promise.all([redis.hset(lease, field, value), redis.pexpire(lease, protocol.CLIENT_LEASE_MS)]);

  const upload = ({ harness: { parcel }, archive }: Request): Promise<void> => {
    const field = protocol.parcelField(parcel);
    const store = async (): Promise<void> => {
      if (!(await redis.hexists(lease, field))) await renewLease(field, archive?.());
    };
    const underWay = uploads.get(field) ?? store().finally(() => uploads.delete(field));
    uploads.set(field, underWay);
    return underWay;
  };

  const send = async (number: number, entry: Pending): Promise<void> => {
    Object.assign(entry, { job: undefined, missed: false });
    if (++entry.sendings > MOST_SENDINGS)
      return entry.settle({ error: `the queue at ${address.shown} ${entry.cause ?? "keeps losing this job"}` });
    const jobId = `${client}-${number}-${entry.sendings}`;
    const { harness, testCase } = entry.request;
    try {
      await upload(entry.request);
      if (!pending.has(number)) return;
      await queue.add(testCase ? "case" : "probe", { client, number, harness, testCase }, { jobId });
      await Promise.all([redis.pexpire(queue.toKey(jobId), protocol.KEY_LIFE_MS), keepQueue(redis, queue)]);
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== "ReplyError") return entry.settle({ error: message });
      entry.cause = `refuses this job: ${message}`;
    }
    entry.job = jobId;
    if (!pending.has(number)) await withdraw(jobId);
  };

  const resendLost = async (): Promise<void> => {
    const sent = [...pending].filter(([, { job }]) => job);
    const [listed, ...kept] = await Promise.all([
      redis.exists(queue.toKey("wait"), queue.toKey("active")),
      ...sent.map(([, { job = "" }]) => redis.pexpire(queue.toKey(job), protocol.KEY_LIFE_MS)),
    ]);
    for (const [index, [number, entry]] of sent.entries()) {
      const missing = !listed || !kept[index];
      if (missing && entry.missed && pending.has(number)) track(send(number, entry));
      else entry.missed = missing;
    }
  };

  const beat = async (): Promise<void> => {
    const [workers] = await Promise.all([livingWorkers(redis), renewLease(), keepQueue(redis, queue), resendLost()]);
    width = workers.reduce((sum, worker) => sum + (worker.version === version ? worker.width : 0), 0);
    if (!ended) waits.sawWorkers(workers);
  };
  const stopBeating = startBeating(beat, waits.heardNothingFor);

  const listen = async (): Promise<void> => {
    while (!ended) {
      try {
        const [, first] = (await listener.blpopBuffer(answers, protocol.BEAT_MS / 1000)) ?? [];
        const batch = first ? [first, ...((await listener.lpopBuffer(answers, ANSWERS_AT_ONCE)) ?? [])] : [];
        for (const { number, outcome } of batch.map(protocol.readAnswer)) pending.get(number)?.settle(outcome);
      } catch {
        // What was lost here is found missing, and sent again.
        if (!ended) await Bun.sleep(protocol.BEAT_MS);
      }
    }
  };
  void listen();

  const leave = async (): Promise<void> => {
    end(INTERRUPTED);
    listener.disconnect();
    const tidied = Promise.all(errands).then(() => Promise.all([redis.del(lease, answers), keepQueue(redis, queue)]));
    await within(FAREWELL_MS, tidied).catch(() => {});
    redis.disconnect();
  };

  return {
    ask(request, abort) {
      if (ended || abort?.aborted) return Promise.resolve(ended ?? INTERRUPTED);
      const number = ++asked;
      const { promise, resolve } = Promise.withResolvers<protocol.Outcome>();
      const interrupt = (): void => entry.settle(INTERRUPTED);
      const entry: Pending = {
        request,
        sendings: 0,
        settle(outcome) {
          pending.delete(number);
          abort?.removeEventListener("abort", interrupt);
          if ("error" in outcome && entry.job) track(withdraw(entry.job));
          resolve(outcome);
        },
      };
      pending.set(number, entry);
      abort?.addEventListener("abort", interrupt);
      track(send(number, entry));
      return promise;
    },
    // Twice what the workers can hold, so that none waits for a round trip.
    width: () => Math.max(1, 2 * width),
    close: () => (closing ??= leave()),
  };
}

import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { type Job, Worker } from "bullmq";
import { mostAtOnce, openPool } from "standin/engine";
import { parseQueueUrl } from "./address.ts";
import { type Hosting, openGuests } from "./guests.ts";
import { connect, FAREWELL_MS, keepQueue, startBeating, within } from "./link.ts";
import * as protocol from "./protocol.ts";
import { signIn, signOut } from "./roster.ts";
import { ownVersion } from "./version.ts";

export interface WorkerOptions extends Hosting {
  url: string;
  /** A hard limit on the jobs at once. */
  workers?: number;
  abort: AbortSignal;
}

type Held = Job<protocol.Order>;

/** The last is made with no other job on its worker, so that a job is never given up for a neighbour's sake. */
const MOST_STARTS = 3;

/** Kept as the job's progress. BullMQ's own count would include the times that it only waited on a worker that died. */
function startsOf({ progress }: Held): number {
  return Number(progress) || 0;
}

/** Takes jobs until it is aborted, and then hands back those that it holds. It outlasts any outage of Redis. */
export async function serveQueue(options: WorkerOptions): Promise<void> {
  const { url, workers, abort, tell } = options;
  const address = parseQueueUrl(url);
  const member = { id: randomUUID(), version: ownVersion(), width: workers ?? mostAtOnce() };
  const redis = await connect(address);
  const queue = new Worker<protocol.Order>(member.version, null, {
    connection: redis,
    prefix: protocol.PREFIX,
    drainDelay: 2,
    removeOnComplete: { count: 0 },
    lockDuration: protocol.WORKER_LEASE_MS,
    stalledInterval: protocol.BEAT_MS,
    maxStalledCount: 1e6,
  }).on("error", () => {});
  const guests = openGuests(redis, options);
  const pool = openPool({ workers });
  const held = new Map<Held, AbortController>();

  const isStillOurs = async (job: Held): Promise<boolean> => {
    const lock = job.extendLock(job.token ?? "", protocol.WORKER_LEASE_MS);
    return (await Promise.all([lock, redis.exists(protocol.clientKey(job.data.client))])).every(Boolean);
  };

  const outcomeOf = async (job: Held, stop: AbortSignal): Promise<protocol.Outcome | undefined> => {
    const starts = startsOf(job);
    if (starts >= MOST_STARTS) return { error: `${starts} workers died or fell silent while they ran this case` };
    await job.updateProgress(starts + 1);
    const name = `${job.data.testCase?.id ?? "(probe)"}  ${job.data.harness.identity.name}`;
    tell(`started   ${name}`);
    const outcome = await guests.carryOut(job.data, stop).catch((error: Error) => ({
      error: `on the worker ${hostname()}: ${error.message}`,
    }));
    if (abort.aborted) await job.updateProgress(starts);
    if (!outcome || stop.aborted) tell(`dropped   ${name}`);
    else tell("error" in outcome ? `refused   ${name}: ${outcome.error}` : `finished  ${name}`);
    return outcome;
  };

  const serve = async (job: Held, { signal }: AbortController): Promise<void> => {
    const stop = AbortSignal.any([abort, signal]);
    const outcome = (await isStillOurs(job)) && !stop.aborted ? await outcomeOf(job, stop) : undefined;
    if (abort.aborted) return void (await job.moveToWait(job.token));
    // A worker that was suspended has lost its lock, and its session may show a timeout that is not the harness's.
    if (outcome && !stop.aborted && (await isStillOurs(job))) {
      const answers = protocol.answersKey(job.data.client);
      const answer: protocol.Answer = { number: job.data.number, outcome };
      await Promise.all([redis.rpush(answers, protocol.packed(answer)), redis.pexpire(answers, protocol.KEY_LIFE_MS)]);
    }
    await job.moveToCompleted(null, job.token ?? "", false);
  };

  const takeOne = async (): Promise<void> => {
    await pool.room();
    const job = abort.aborted ? undefined : await queue.getNextJob(randomUUID());
    if (!job) return;
    const controller = new AbortController();
    held.set(job, controller);
    const alone = startsOf(job) === MOST_STARTS - 1;
    if (alone) await pool.drained();
    // If Redis has lost the job or its lock, the client or another worker has it in hand.
    const served = serve(job, controller).catch(() => {});
    pool.add(served.finally(() => held.delete(job)));
    if (alone) await pool.drained();
  };

  const beat = async (): Promise<void> => {
    const renewals = [...held].map(async ([job, controller]) => (await isStillOurs(job)) || controller.abort());
    await Promise.all([...renewals, signIn(redis, member), keepQueue(redis, queue), guests.seeOff()]);
  };
  let silent = false;
  const stopBeating = startBeating(beat, (ms, cause = "it does not answer") => {
    const wasSilent = silent;
    silent = ms >= protocol.WORKER_LEASE_MS;
    if (silent && !wasSilent) tell(`waiting for the queue at ${address.shown}: ${cause}`);
    if (wasSilent && !silent) tell(`the queue at ${address.shown} is back`);
  });

  const work = async (): Promise<void> => {
    await queue.startStalledCheckTimer();
    tell(`Standin ${member.version} takes jobs from ${address.shown}`);
    while (!abort.aborted) await takeOne().catch(() => Bun.sleep(protocol.BEAT_MS));
  };
  try {
    const aborted = new Promise((resolve) =>
      abort.aborted ? resolve(null) : abort.addEventListener("abort", resolve),
    );
    await Promise.race([queue.waitUntilReady().then(work), aborted]);
  } finally {
    stopBeating();
    const farewell = Promise.all([signOut(redis, member), pool.drained().then(() => keepQueue(redis, queue))]);
    await within(FAREWELL_MS, farewell).catch(() => {});
    await Promise.all([guests.close(), within(FAREWELL_MS, queue.close(true)).catch(() => {})]);
    redis.disconnect();
  }
}

import type { Redis } from "ioredis";
import { KEY_LIFE_MS, PREFIX, WORKER_LEASE_MS } from "./protocol.ts";

/** Workers of all versions, each with the time at which it counts as gone. Its shape must not change. */
const ROSTER = `${PREFIX}:workers`;

export interface Member {
  id: string;
  version: string;
  /** The most jobs that it runs at once. */
  width: number;
}

/** By Redis's clock, the only one that all machines share. */
async function timeOf(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Math.round(Number(microseconds) / 1000);
}

export async function signIn(redis: Redis, member: Member): Promise<void> {
  const now = await timeOf(redis);
  await Promise.all([
    redis.zremrangebyscore(ROSTER, "-inf", now),
    redis.zadd(ROSTER, now + WORKER_LEASE_MS, JSON.stringify(member)),
    redis.pexpire(ROSTER, KEY_LIFE_MS),
  ]);
}

export async function signOut(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(ROSTER, JSON.stringify(member));
}

export async function livingWorkers(redis: Redis): Promise<Member[]> {
  const members = await redis.zrangebyscore(ROSTER, await timeOf(redis), "+inf");
  return members.map((text) => JSON.parse(text) as Member);
}

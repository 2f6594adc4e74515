import { expect, test } from "bun:test";
import { overrunOf } from "./usage.ts";

const GI = 1024 ** 3;
const BOUNDS = { memoryBytes: 4 * GI, processes: 10, threads: 1000 };
const holding = (bytes) => ({ pids: [], fileBytes: () => bytes });

test("threads have a bound of their own", () => {
  const usage = { pids: [process.pid], fileBytes: () => 0 };
  expect(overrunOf(usage, { ...BOUNDS, threads: 1 })).toMatchObject({ reason: "process-flood" });
});

test("a machine that runs short stops a large session without blaming it, and lets a small one be", () => {
  const short = { free: GI / 2, total: 16 * GI };
  expect(overrunOf(holding(GI), BOUNDS, short)).toEqual({ deed: expect.stringContaining("this machine had left") });
  expect(overrunOf(holding(GI / 4), BOUNDS, short)).toBeUndefined();
  expect(overrunOf(holding(5 * GI), BOUNDS, short)).toMatchObject({ reason: "memory-flood" });
});

test("a session may hold more than is free while the machine is not short", () => {
  expect(overrunOf(holding(3 * GI), BOUNDS, { free: GI, total: 4 * GI })).toBeUndefined();
});

// A program of its own, because installing blocks, and a worker that stops beating loses its jobs.
import { installHarness, lockFile } from "standin/runner";

const [lock, adapter, sandbox] = (await Bun.stdin.json()) as [string, ...Parameters<typeof installHarness>];
try {
  lockFile(lock);
  await installHarness(adapter, sandbox, () => {});
} catch (error) {
  process.stderr.write((error as Error).message);
  process.exitCode = 1;
}

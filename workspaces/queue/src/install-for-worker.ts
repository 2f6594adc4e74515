// A program of its own, because installing blocks, and a worker that stops beating loses its jobs.
import { installHarness } from "standin/runner";

const [adapter, sandbox] = (await Bun.stdin.json()) as Parameters<typeof installHarness>;
try {
  await installHarness(adapter, sandbox, () => {});
} catch (error) {
  process.stderr.write((error as Error).message);
  process.exitCode = 1;
}

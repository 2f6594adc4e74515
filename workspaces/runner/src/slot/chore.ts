import type { Child } from "./child.ts";
import type { Launch, Overrun, SlotCalls } from "./protocol.ts";
import type { OnOutput } from "./streams.ts";

const KEPT_OUTPUT = 16 * 1024;

/** Starts a process, and once `use` is done ends all that it started. */
export type WithChild = <Value>(
  launch: Launch,
  onOutput: OnOutput,
  use: (started: Child) => Promise<Value>,
) => Promise<Value>;

export async function runChore(
  { timeoutMs, ...launch }: Parameters<SlotCalls["execute"]>[0],
  withChild: WithChild,
): Promise<ReturnType<SlotCalls["execute"]>> {
  let output = "";
  const keep: OnOutput = (_stream, text) => {
    output = (output + text).slice(-KEPT_OUTPUT);
  };
  let overrun: Overrun | undefined;
  const code = await withChild(launch, keep, (started) => {
    const timer = setTimeout(started.stop, timeoutMs);
    void started.overran.then((found) => {
      overrun = found;
      started.stop();
    });
    return started.exited.finally(() => clearTimeout(timer));
  });
  if (overrun)
    throw new Error(`a setup, a verify or another command that is not the harness was stopped, as it ${overrun.deed}`);
  return { code, output };
}

import { join } from "node:path";
import { connectSlot, type SandboxChoice, sandboxKind } from "standin/runner";
import { cachedToolchain } from "../kit/toolchain.ts";

const TOOL_LIMIT_MS = 300_000;

export interface WorkshopOptions {
  sandbox?: SandboxChoice;
  abort?: AbortSignal;
}

/** A sandbox with the kit's tools. */
export interface Workshop {
  toolchain: string;
  /** Runs a bash script, which gets the arguments as $1 and up, and gives all that it printed. */
  run(script: string, ...args: string[]): Promise<{ code: number; output: string }>;
}

export async function withWorkshop<Value>(
  readable: string,
  { sandbox = "auto", abort }: WorkshopOptions,
  use: (workshop: Workshop) => Promise<Value>,
): Promise<Value> {
  abort?.throwIfAborted();
  const toolchain = cachedToolchain();
  const slot = connectSlot(sandboxKind(sandbox), { readOnly: [readable, toolchain] });
  abort?.addEventListener("abort", slot.end);
  try {
    const { folders, temporary } = await slot.call("open", slot.config);
    const log = join(folders.home, "output");
    const env = { PATH: `${join(toolchain, ".bin")}:/usr/bin:/bin`, HOME: folders.home, TMPDIR: temporary, LOG: log };
    const run: Workshop["run"] = async (script, ...args) => {
      const command = ["/bin/bash", "-c", `exec >"$LOG" 2>&1\n${script}`, "form-check", ...args];
      const { code } = await slot.call("execute", { command, env, timeoutMs: TOOL_LIMIT_MS });
      if (code === null) throw new Error("the form check broke down: one of its tools did not finish in time");
      const content = (await slot.call("observe", [log]))[log]?.content ?? "";
      return { code, output: Buffer.from(content, "base64").toString() };
    };
    return await use({ toolchain, run });
  } finally {
    abort?.removeEventListener("abort", slot.end);
    await slot.end();
  }
}

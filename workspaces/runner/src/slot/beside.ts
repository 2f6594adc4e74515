import { LIMITS } from "standin/case/src/limits.ts";
import { commandLineOf } from "../process-table.ts";
import { type Child, startChild } from "./child.ts";
import type { Layout } from "./folders.ts";
import type { Launch, SlotCalls, SlotConfig } from "./protocol.ts";

type Reading = ReturnType<SlotCalls["readBeside"]>;

interface Besides {
  startBeside(launch: Launch): number;
  readBeside(order: Parameters<SlotCalls["readBeside"]>[0]): Promise<Reading>;
  stopBeside(number: number): void;
  /** The command lines of those that are still at work. */
  atWork(): string[];
  endAll(): Promise<void>;
}

/** The processes that run while the harness does: a prompt's `verify`, and what an ACP agent asks of its client. */
export function openBesides(config: SlotConfig, layout: Layout): Besides {
  const started: { child: Child; reading: Reading; ended: Promise<void> }[] = [];
  return {
    startBeside(launch) {
      const reading: Reading = { output: "" };
      const child = startChild({ ...launch, beside: true }, config, layout, (_stream, text) => {
        reading.output = (reading.output + text).slice(-LIMITS.keptOutput);
      });
      const ended = child.exited.finally(child.finish).then((code) => {
        reading.code = code;
      });
      // Whoever waits for it is told.
      ended.catch(() => {});
      return started.push({ child, reading, ended }) - 1;
    },
    async readBeside({ number, untilExit }) {
      if (untilExit) await started[number]?.ended;
      return started[number]?.reading ?? { output: "", code: null };
    },
    stopBeside(number) {
      if (started[number]?.reading.code === undefined) started[number]?.child.stop();
    },
    atWork: () =>
      started.flatMap(({ child, reading }) => (reading.code === undefined ? child.pids().map(commandLineOf) : [])),
    async endAll() {
      const all = started.splice(0);
      for (const { child, reading } of all) if (reading.code === undefined) child.stop();
      await Promise.allSettled(all.map(({ ended }) => ended));
    },
  };
}

import { basename } from "node:path";
import {
  connectSlot,
  type Harness,
  type HarnessChoice,
  type OpenOptions,
  openHarness,
  type Slot,
  sandboxKind,
} from "standin/runner";
import type { TraceHeader } from "standin/trace";
import type { Probe } from "./probe.ts";

/** One harness with its slots, for as long as cases run on it. */
export interface Station {
  identity: TraceHeader["harness"];
  sandbox: TraceHeader["sandbox"];
  /** Throws why the harness cannot run, so that each of its cases gets that as its `error`. */
  harness(): Harness;
  /** Lends an idle slot, or a new one. Aborting ends the slot, and whatever runs in it. */
  withSlot<Value>(use: (slot: Slot) => Promise<Value>, abort?: AbortSignal): Promise<Value>;
  /** Made when it is first needed. */
  probe?: Promise<Probe>;
  close(): Promise<void>;
}

function unopenedIdentity(choice: HarnessChoice): Station["identity"] {
  const { selector } = choice;
  if ("command" in choice) return { name: basename(choice.command[0] ?? "command"), version: "", digest: "", selector };
  const { name, version, install } = choice.adapter;
  return { name, version: version ?? install?.version ?? "", digest: "", selector };
}

export async function openStation(choice: HarnessChoice, options: OpenOptions): Promise<Station> {
  const opened = await openHarness(choice, options).catch((error: Error) => error);
  const slots = new Set<Slot>();
  const idle: Slot[] = [];
  let closed = false;

  const harness = (): Harness => {
    if (opened instanceof Error) throw opened;
    return opened;
  };

  return {
    identity: opened instanceof Error ? unopenedIdentity(choice) : opened.identity,
    sandbox: sandboxKind(options.sandbox),
    harness,
    async withSlot(use, abort) {
      if (closed || abort?.aborted) throw new Error("the run was interrupted");
      let slot = idle.pop();
      if (!slot?.alive()) slot = connectSlot(harness().sandbox, harness().mounts);
      slots.add(slot);
      abort?.addEventListener("abort", slot.end);
      try {
        return await use(slot);
      } finally {
        abort?.removeEventListener("abort", slot.end);
        if (slot.alive()) idle.push(slot);
      }
    },
    async close() {
      closed = true;
      await Promise.all([...slots].map((slot) => slot.end()));
    },
  };
}

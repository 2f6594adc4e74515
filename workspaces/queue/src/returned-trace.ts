import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Case } from "standin/case";
import { type Keeping, type Station, snapshotEvent, startRecording } from "standin/engine";
import { type Trace, traceReader } from "standin/trace";
import type { Outcome } from "./protocol.ts";

/** Snapshots are this machine's files, so the worker only marks the place of one, and it is read or written here. */
function adopt([header = "", ...events]: string[], testCase: Case, { traceFile, update }: Keeping): Trace {
  const { trace, push } = traceReader(header);
  const lines = events.map((given) => {
    const { type, at } = JSON.parse(given) as { type: string; at: number };
    const line =
      type === "snapshot" ? JSON.stringify({ ...snapshotEvent(testCase, trace, update ?? false), at }) : given;
    push(line);
    return line;
  });
  if (traceFile) {
    mkdirSync(dirname(traceFile), { recursive: true });
    writeFileSync(traceFile, `${[header, ...lines].join("\n")}\n`);
  }
  return trace;
}

function traceOfError(message: string, testCase: Case, station: Station, options: Keeping): Trace {
  const { trace, record, finish } = startRecording(testCase, station, options);
  record({ type: "error", message });
  finish();
  return trace;
}

/** A worker's outcome, as the trace and the file that an attempt on this machine would have left. */
export function returnedTrace(outcome: Outcome, testCase: Case, station: Station, options: Keeping): Trace {
  if ("error" in outcome) return traceOfError(outcome.error, testCase, station, options);
  try {
    return adopt(outcome.lines, testCase, options);
  } catch (error) {
    return traceOfError(`a worker's trace could not be kept: ${(error as Error).message}`, testCase, station, options);
  }
}

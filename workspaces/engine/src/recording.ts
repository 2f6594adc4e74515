import type { Case } from "standin/case";
import { now, type Recorder } from "standin/runner";
import { startTrace, TRACE_FORMAT, type Trace, type TraceHeader, type TraceReader, traceReader } from "standin/trace";
import type { Station } from "./station.ts";
import { openTraceFile } from "./trace-file.ts";

export interface Recording {
  /** Read back from the very lines that were written, so that it is judged as its file would be. */
  trace: Trace;
  record: Recorder;
  /** Writes the last line. If the file could not be written, the trace in memory gets an `error` that says so. */
  finish(): void;
}

function toolsOf(station: Station): TraceHeader["tools"] {
  try {
    return station.harness().adapter.tools;
  } catch {
    // Why the harness cannot run becomes the trace's `error`.
    return undefined;
  }
}

export function startRecording(
  { id, title, level, file, source, defaults }: Pick<Case, "id" | "title" | "level" | "file" | "source" | "defaults">,
  station: Station,
  options: {
    traceFile?: string;
    onEvent?(trace: Trace): void;
    onLine?(line: string): void;
    model?: TraceHeader["model"];
  } = {},
): Recording {
  const startedAt = new Date().toISOString();
  const header: TraceHeader = {
    format: TRACE_FORMAT,
    startedAt,
    case: { id, title, level, file, source, defaults },
    harness: station.identity,
    sandbox: station.sandbox,
    tools: toolsOf(station),
    timeScale: station.timeScale,
    model: options.model,
  };
  const start = now();
  let latest = 0;
  let finished = false;
  const traceFile = options.traceFile ? openTraceFile(options.traceFile) : undefined;

  const reader: TraceReader = traceReader(JSON.stringify(header));
  let lines = 0;
  const append = startTrace(header, (line) => {
    traceFile?.add(line);
    options.onLine?.(line);
    if (lines++ > 0) reader.push(line);
  });

  const record: Recorder = (event, at = now()) => {
    if (finished) return;
    // Times come from both sides of the seam; they never run backwards.
    latest = Math.max(latest, Math.round(at - start));
    append({ ...event, at: latest });
    options.onEvent?.(reader.trace);
  };

  return {
    trace: reader.trace,
    record,
    finish() {
      const writeError = traceFile?.flush();
      if (writeError) record({ type: "error", message: `the trace could not be written: ${writeError.message}` });
      record({ type: "end" });
      finished = true;
      traceFile?.close();
    },
  };
}

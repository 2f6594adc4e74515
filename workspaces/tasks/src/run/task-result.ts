import type { Trace } from "standin/trace";
import { episodeOf } from "../episode/episode.ts";
import type { Episode, Outcome } from "../episode/records.ts";

/** An episode's outcome, with what a study needs beside it. */
export interface TaskResult extends Omit<Outcome, "format" | "id"> {
  task: string;
  trace: string;
  claimed: boolean;
  assisted: boolean;
  /** What kept it from being a verified success. */
  attribution: Episode["attribution"];
  responsibilities: Episode["responsibilities"];
}

export function taskResultOf(trace: Trace, traceFile: string): TaskResult {
  const { outcome, attribution, responsibilities } = episodeOf(trace);
  const { format: _format, id, ...figures } = outcome;
  const [claimed, assisted] = [outcome.claim.success, outcome.interventions > 0];
  return { task: id, ...figures, trace: traceFile, claimed, assisted, attribution, responsibilities };
}

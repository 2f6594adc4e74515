import { plural } from "standin/judge";
import { unconfinedNotes } from "standin/report";
import { episodesOf } from "../study/read-scores.ts";
import { unprovedNotes } from "../study/report/wording.ts";
import { readVerdicts, type VerdictEntry, wasUnconfined } from "../study/verdicts.ts";
import {
  declarationOf,
  evaluationsUsed,
  type Round,
  readEvolution,
  runFolder,
  runsDue,
  type StoredSet,
} from "./evolution-folder.ts";
import type { Lineage, Runs } from "./report/evolution-report.ts";

function notesOn(rounds: Round[], errors: string[]): string[] {
  const lost = rounds.flatMap(({ outcome, message }, at) =>
    outcome === "form-failed" || outcome === "idle" ? [`Round ${at + 1} made no version: ${message}.`] : [],
  );
  const faults = `${plural(errors.length, "error")} of the bench or the executor. The first: ${errors[0]}`;
  return errors.length > 0 ? [...lost, faults] : lost;
}

/** What a folder of `evolve` holds so far. It runs nothing. */
export function readLineage(folder: string): Lineage {
  const index = readEvolution(folder);
  const declared = declarationOf(index);
  const errors: string[] = [];
  const [unconfined, unproved]: [string[], string[]] = [[], []];
  let incomplete = declared === null;

  const runsOn = (set: StoredSet): Map<string, Runs> => {
    const journals = Array.from({ length: index.repeats }, (_, at) =>
      readVerdicts(runFolder(folder, set, at + 1), index.versions),
    );
    const runsOf = (name: string): Runs => {
      const due = journals.slice(0, runsDue(index, name));
      const runs = due.map((journal) => set.items.flatMap(({ id }) => journal.get(name)?.get(id) ?? []));
      const isError = ({ verdict }: VerdictEntry): boolean => verdict === "error";
      const whole = runs.filter((run) => run.length === set.items.length && !run.some(isError));
      for (const entry of runs.flat().filter(isError)) errors.push(`${name} on ${entry.case}: ${entry.reason}`);
      for (const [at, run] of runs.entries()) {
        if (run.some((entry) => wasUnconfined(runFolder(folder, set, at + 1), entry))) unconfined.push(name);
        unproved.push(...run.filter((entry) => entry.unproved).map(() => name));
      }
      incomplete ||= whole.length < due.length;
      const passes = whole.map((run) => run.map(({ verdict }) => verdict === "pass"));
      return { passes, tokens: set.tasks && episodesOf(whole.flat())?.tokens };
    };
    return new Map(index.versions.map(({ name }) => [name, runsOf(name)]));
  };
  const [feedback, heldOut] = [index.feedback.map(runsOn), runsOn(index.heldOut)];
  const counted = (set: StoredSet): Lineage["heldOut"] => ({ ...set, items: set.items.length });
  const tokens = index.rounds.reduce((sum, round) => sum + round.tokens, 0);
  const { title, description, builder } = index;
  return {
    title,
    description,
    declared,
    incomplete,
    unconfined: unconfined.length > 0,
    notes: [...notesOn(index.rounds, errors), ...unconfinedNotes(unconfined), ...unprovedNotes(unproved)],
    builder: builder && {
      model: builder.model,
      harness: builder.harness,
      scripted: builder.scripted,
      budget: builder.budget,
      evaluations: evaluationsUsed(index),
      tokens,
    },
    feedback: index.feedback.map(counted),
    heldOut: counted(index.heldOut),
    versions: index.versions.map((version) => {
      const own = (runs: Map<string, Runs>): Runs => runs.get(version.name) ?? { passes: [] };
      return { ...version, feedback: feedback.map(own), heldOut: own(heldOut) };
    }),
  };
}

import { InvalidInput } from "standin/case";
import { mergeShards, readResults, traceFileOf } from "standin/engine";
import { plural, type Result, resultOf, type Verdict } from "standin/judge";
import { readTrace } from "standin/trace";
import type { Episodes, Scores, SuiteCase } from "./report/scores.ts";
import { isStudyFolder, readIndex, type StoredCandidate } from "./study-folder.ts";
import { readVerdicts, scoresFolder, tracesFolder, type VerdictEntry, wasUnconfined } from "./verdicts.ts";

export interface Scored {
  scores: Scores;
  /** Whole results, with their failures. */
  results(): Result[];
  /** What came from `run`, where a failure sets the exit code. */
  runs: { results: Result[]; strict: boolean }[];
}

type Source = Scored & { folder: string };

function refuse(folder: string, message: string): never {
  throw new InvalidInput([{ file: folder, message }]);
}

/** The journal has the last word on a verdict. The trace only explains it. */
function explained(
  { id, ...facts }: SuiteCase,
  candidate: StoredCandidate,
  entry: VerdictEntry,
  scores: string,
): Result {
  const trace = traceFileOf(tracesFolder(scores), id, candidate.name);
  const { verdict, durationMs } = entry;
  const harness = { name: candidate.name, version: "", digest: candidate.digest ?? "", selector: [] };
  const outcome = { verdict, attempts: [verdict], durationMs, unconfined: wasUnconfined(scores, entry) || undefined };
  const bare = { ...facts, case: id, file: "", source: "", harness, ...outcome, trace };
  if (verdict === "pass") return { ...bare, failures: [], warnings: [] };
  try {
    const result = resultOf(readTrace(trace), trace);
    if (result.verdict === verdict && result.harness.digest === harness.digest) return result;
  } catch {
    // The result below says so.
  }
  const message = "the trace that explains this verdict is gone, or no longer gives it";
  return { ...bare, failures: [{ check: "trace", status: "broken", message, session: 0 }], warnings: [] };
}

/** An `error` is no episode of the candidate's, so its tokens are not charged to it. */
export function episodesOf(entries: VerdictEntry[]): Episodes | undefined {
  const judged = entries.filter(({ verdict }) => verdict !== "error");
  const tokens = judged.reduce((sum, entry) => sum + (entry.tokens ?? 0), 0);
  const count = (key: "claimed" | "unproved"): number => judged.filter((entry) => entry[key]).length;
  return judged.length > 0
    ? { tokens, claimed: count("claimed"), unproved: count("unproved") || undefined }
    : undefined;
}

function fromStudy(folder: string): Source {
  const index = readIndex(folder);
  const scores = scoresFolder(folder, index.suiteDigest);
  const entries = readVerdicts(scores, index.candidates);
  const verdictsOf = (own: Map<string, VerdictEntry>): Map<string, Verdict> =>
    new Map([...own].map(([id, { verdict }]) => [id, verdict]));
  const results = (): Result[] =>
    index.candidates.flatMap((candidate) =>
      index.cases.flatMap((one) => {
        const entry = entries.get(candidate.name)?.get(one.id);
        return entry ? [explained(one, candidate, entry, scores)] : [];
      }),
    );
  const candidates = index.candidates.map(({ fingerprint: _fingerprint, ...candidate }) => {
    const own = [...(entries.get(candidate.name)?.values() ?? [])];
    const unconfined = own.some((entry) => wasUnconfined(scores, entry));
    return { ...candidate, episodes: index.tasks && episodesOf(own), unconfined };
  });
  const verdicts = new Map([...entries].map(([name, own]) => [name, verdictsOf(own)]));
  return { folder, scores: { ...index, candidates, verdicts, notes: [] }, results, runs: [] };
}

function fromShards(folders: string[]): Source {
  const { results, run, missing } = mergeShards(folders);
  const byHarness = [...Map.groupBy(results, ({ harness }) => harness.name)];
  const names = run.harnesses.map(({ name }) => name).join(", ");
  const scores: Scores = {
    title: "Results",
    suiteDigest: run.suite.digest,
    cases: run.suite.cases,
    entrants: run.harnesses.map(({ name }) => ({ name, kind: "harness" })),
    candidates: run.harnesses.map(({ name, digest }) => {
      const unconfined = results.some((result) => result.harness.name === name && result.unconfined);
      return { name, entrant: name, state: "ready", digest, unconfined };
    }),
    verdicts: new Map(byHarness.map(([name, own]) => [name, new Map(own.map((one) => [one.case, one.verdict]))])),
    notes:
      missing.length > 0
        ? [`The run of ${names} lacks ${plural(missing.length, "shard")}: ${missing.join(", ")}.`]
        : [],
  };
  return { folder: folders[0] ?? "", scores, results: () => results, runs: [{ results, strict: run.strict }] };
}

/** The shards of one run have the same harnesses. */
function harnessesOf(folder: string): string {
  const stored = readResults(folder) ?? refuse(folder, "this holds the results of neither score nor run");
  return JSON.stringify(stored.run?.harnesses.map(({ name }) => name).sort());
}

function joined(first: Source, second: Source): Source {
  const [a, b] = [first.scores, second.scores];
  if (Boolean(a.tasks) !== Boolean(b.tasks))
    refuse(second.folder, `results on tasks and on cases are not mixed: ${first.folder} has the other kind`);
  if (a.suiteDigest !== b.suiteDigest) {
    const digests = `${b.suiteDigest}, and ${first.folder} from ${a.suiteDigest}`;
    refuse(second.folder, `results of different suites are not mixed: these come from ${digests}`);
  }
  for (const kind of ["entrants", "candidates"] as const) {
    const twin = b[kind].find(({ name }) => a[kind].some((other) => other.name === name));
    if (twin) refuse(second.folder, `"${twin.name}" has results both here and in another of the folders`);
  }
  const scores: Scores = {
    ...a,
    description: [...new Set([a.description, b.description])].filter(Boolean).join(" ") || undefined,
    entrants: [...a.entrants, ...b.entrants],
    candidates: [...a.candidates, ...b.candidates],
    verdicts: new Map([...a.verdicts, ...b.verdicts]),
    notes: [...a.notes, ...b.notes],
  };
  return {
    ...first,
    scores,
    results: () => [...first.results(), ...second.results()],
    runs: [...first.runs, ...second.runs],
  };
}

/** Folders of `score` and of `run`, at least one, as one set of scores. Throws `InvalidInput`. */
export function readScores(folders: readonly string[]): Scored {
  const runs = Map.groupBy(
    folders.filter((folder) => !isStudyFolder(folder)),
    harnessesOf,
  );
  return [...folders.filter(isStudyFolder).map(fromStudy), ...Array.from(runs.values(), fromShards)].reduce(joined);
}

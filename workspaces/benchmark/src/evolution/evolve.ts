import { basename, dirname, join } from "node:path";
import { InvalidInput } from "standin/case";
import { isScripted } from "standin/gateway";
import { type Frozen, findFrozen, freezeFolder, type OpenOptions, readFrozen } from "standin/runner";
import { builderIdentity, digestOfParts, identityOf } from "standin/tasks";
import { termsOf } from "../candidate/build/order.ts";
import { type Contender, openContender, openReadyMade, type Venue } from "../study/contenders.ts";
import { openJobs, requireExecutor, type Scoring, scoreSuite } from "../study/score-suite.ts";
import { requireMeansToBuild } from "../study/study-builds.ts";
import type { Suite } from "../study/suite.ts";
import { copyOfSetIn, type NamedSet } from "./apart.ts";
import {
  declarationOf,
  type EvolutionIndex,
  isEvolutionFolder,
  type Round,
  readEvolution,
  runFolder,
  runsDue,
  type StoredSet,
  writeEvolution,
} from "./evolution-folder.ts";
import type { Building, Evolution } from "./load-evolution.ts";
import { playRound } from "./round.ts";

interface EvolveOptions extends OpenOptions, Omit<Scoring, "place"> {
  evolution: Evolution;
  folder: string;
  /** Start the next round although some of the feedback is `error`. */
  keepGoing?: boolean;
}

/** An evolution under way. */
interface Run extends EvolveOptions, Venue {
  hidden: string[];
  index: EvolutionIndex;
  contenders: Contender[];
}

function stored({ name, suite }: NamedSet): StoredSet {
  const items = suite.items.map(({ id, title }) => ({ id, title }));
  return { name, digest: suite.digest, items, tasks: suite.kind === "tasks" ? suite.conditions : undefined };
}

function enter({ index, contenders }: Run, contender: Contender, source: string): void {
  const { name, digest, fingerprint, size } = contender.candidate;
  contenders.push(contender);
  index.versions.push({ name, source, digest, fingerprint, size });
}

async function addRound(run: Run, round: Round): Promise<void> {
  const { version: name = "", digest } = round;
  const number = run.index.rounds.push(round);
  if (!digest) return;
  const store = join(run.folder, "frozen");
  const frozen = findFrozen(digest, [store]);
  if (!frozen) throw new InvalidInput([{ file: store, message: `${name}, ${digest}, is gone from this folder` }]);
  enter(run, await openContender({ name, entrant: name, path: [] }, frozen, run), `round ${number}`);
}

function frozenOf({ station }: Contender): Frozen | undefined {
  const { candidate, frozen } = station?.harness().adapter ?? {};
  return candidate && frozen ? readFrozen(dirname(frozen.files)) : undefined;
}

/** Refuses a start that cannot be evolved, or would give the held-out set away. */
async function builderFacts(run: Run, building: Building): Promise<EvolutionIndex["builder"]> {
  const { upstream, builder, evaluations, limits, prompt } = building;
  const { feedback, heldOut, refuse } = run.evolution;
  const [start] = run.contenders.flatMap((contender) => frozenOf(contender) ?? []);
  if (!start)
    return refuse(["start"], "only a candidate can be evolved: the seed, a build, or a folder made from the kit");
  const copy = copyOfSetIn(start.files, heldOut.suite);
  if (copy) refuse(["start"], `the builder would find part of the held-out set among these files, in ${copy}`);
  // The folder then holds every version, wherever the first came from.
  await freezeFolder(start.files, start.manifest, join(run.folder, "frozen"));

  const sets = [...feedback, heldOut].map(({ suite }) => suite.digest);
  const terms = [builderIdentity(builder), evaluations, ...termsOf(limits), prompt];
  return {
    order: digestOfParts([start.manifest.digest, identityOf(upstream), terms, sets]),
    model: isScripted(upstream) ? (upstream.model ?? basename(upstream.script)) : upstream.model,
    harness: builder.name,
    scripted: isScripted(upstream),
    budget: evaluations,
  };
}

interface Sitting {
  label: string;
  suite: Suite;
  due: Contender[];
  /** The folder for its verdicts. */
  scores: string;
}

/** Each run of each set that is due, with the versions that owe it. */
function* sittings(
  { evolution, index, contenders, folder }: Run,
  sets: NamedSet[],
  runs = evolution.repeats,
): Generator<Sitting> {
  for (let number = 1; number <= runs; number++) {
    const due = contenders.filter(({ candidate }) => runsDue(index, candidate.name) >= number);
    for (const { name, suite } of sets) {
      const scores = runFolder(folder, suite, number);
      if (openJobs(suite, due, scores).length > 0) yield { label: `${name}, run ${number}`, suite, due, scores };
    }
  }
}

/** Whether nothing is left open. */
async function score(run: Run, sets: NamedSet[], runs?: number): Promise<boolean> {
  for (const { label, suite, due, scores } of sittings(run, sets, runs)) {
    if (run.abort?.aborted) return false;
    await scoreSuite(suite, due, scores, { ...run, say: (line) => run.say(`${label}: ${line}`) });
  }
  return Boolean(sittings(run, sets, runs).next().done);
}

/** Takes up what the folder holds. Whatever can be refused is refused here, before any work. */
async function prepare(run: Run): Promise<void> {
  const { evolution, index, folder, hidden } = run;
  const { given, building, feedback, heldOut, refuse } = evolution;
  for (const version of given) enter(run, await openReadyMade(version, run), version.origin);
  index.builder = building && (await builderFacts(run, building));
  const earlier = isEvolutionFolder(folder) ? readEvolution(folder) : undefined;
  if (earlier?.rounds.length && earlier.builder?.order !== index.builder?.order) {
    const message = "this evolution had another start, model, builder, budget, limits, prompt or sets";
    throw new InvalidInput([{ file: folder, message: `${message}; choose another folder with --out` }]);
  }
  for (const round of earlier?.rounds ?? []) await addRound(run, round);

  if (building && !declarationOf(index))
    await requireMeansToBuild([{ model: { ...building, path: ["model"] }, order: { hidden } }], run);
  const owed = declarationOf(index) ? [...sittings(run, [...feedback, heldOut])] : [...feedback, heldOut];
  const onTasks = owed.find(({ suite }) => suite.kind === "tasks");
  if (onTasks) await requireExecutor(onTasks.suite, run.sandbox, refuse);
  writeEvolution(folder, index);
}

async function playRounds(run: Run, building: Building): Promise<void> {
  const { evolution, folder, hidden, outputs = [], abort, say } = run;
  while (!declarationOf(run.index)) {
    const isWhole = await score(run, evolution.feedback, 1);
    if (abort?.aborted) return;
    if (!isWhole && !run.keepGoing)
      return say("The feedback has errors, so the builder waits. If they never clear, give --keep-going.");

    const { heldOut: _, ...index } = run.index;
    const versions = new Map(
      run.contenders.flatMap((one) => [frozenOf(one) ?? []].flat().map((own) => [one.candidate.name, own] as const)),
    );
    const label = `round ${index.rounds.length + 1}`;
    const onProgress = (line: string): void => say(`${label}: ${line}`);
    onProgress(`${building.builder.name} is at work`);
    const round = await playRound({ building, index, versions, folder, outputs, hidden, abort, onProgress });
    if ("fault" in round) return onProgress(`not finished: ${round.fault}`);
    onProgress(round.message);
    await addRound(run, round);
    writeEvolution(folder, run.index);
  }
}

/** Goes on from wherever the folder stands. The caller holds its lock. */
export async function evolve(options: EvolveOptions): Promise<void> {
  const { evolution, folder, outputs = [] } = options;
  const { title, description, repeats, feedback, heldOut, building } = evolution;
  const sets = [...feedback, heldOut];
  const run: Run = {
    ...options,
    study: evolution,
    contenders: [],
    // A version is the builder's own code, and what it prints comes back as feedback. So it is kept as blind.
    hidden: building ? [...sets.flatMap(({ suite }) => suite.secrets), evolution.file, folder, ...outputs] : [],
    index: {
      format: 1,
      title,
      description,
      repeats,
      versions: [],
      rounds: [],
      feedback: feedback.map(stored),
      heldOut: stored(heldOut),
    },
  };
  try {
    await prepare(run);
    if (building) await playRounds(run, building);
    // While the builder works, no held-out result exists that could reach it.
    if (declarationOf(run.index)) await score(run, sets);
  } finally {
    await Promise.all(run.contenders.map(({ station }) => station?.close()));
  }
}

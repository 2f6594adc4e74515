import { UsageError } from "standin/case";

/** What one session, or the attempt to have one, showed. */
export interface Sighting {
  verdict: "pass" | "fail" | "control-failed" | "unsupported" | "error" | "not installed";
  message: string;
}

export interface Release {
  version: string;
  sightings: Sighting[];
  /** Why it counts for neither side. */
  passedOver?: string;
}

export interface Bisection {
  /** The two that were confirmed. With nothing between them, the newer is the first on which the verdict changes. */
  passing: Release;
  failing: Release;
  /** Oldest first. They were passed over, or lie among such and were not tried. */
  between: Release[];
  /** The end on which the case fails. */
  failingEnd: Release;
}

export interface Search {
  play(version: string): Promise<Sighting>;
  /** How often a release must pass to count as passing. */
  repeat?: number;
  /** Called after a release was played, with those that the search may still come back to. */
  onStep(release: Release, open: Release[]): Promise<void>;
}

const CONFIRMING_PLAYS = 3;
/** A flaky failure is played until it would be missed only this often. */
const MISS_RATE = 0.02;
const MOST_PLAYS = 20;
/** Releases amid those that were passed over are mostly no better, so only this many of them are tried. */
const MOST_GUESSES = 8;

export function failuresOf({ sightings }: Release): Sighting[] {
  return sightings.filter(({ verdict }) => verdict === "fail" || verdict === "control-failed");
}

const fails = (release: Release): boolean => !release.passedOver && failuresOf(release).length > 0;
const isUntried = ({ sightings }: Release): boolean => sightings.length === 0;
const passes = (release: Release): boolean => !release.passedOver && !isUntried(release) && !fails(release);

/** The middle of the widest stretch of untried releases. One beside either end comes first, as it narrows the range. */
function nextAmong(between: Release[]): { release?: Release; isGuess: boolean } {
  const stretches: Release[][] = [[]];
  for (const release of between) isUntried(release) ? stretches.at(-1)?.push(release) : stretches.push([]);
  const outer = [stretches[0], stretches.at(-1)].flatMap((stretch) => (stretch?.length ? [stretch] : []));
  const [widest = []] = (outer.length > 0 ? outer : stretches).toSorted((a, b) => b.length - a.length);
  return { release: widest[widest.length >> 1], isGuess: outer.length === 0 };
}

function refuseEnd({ version, sightings, passedOver }: Release): never {
  const isOfSetUp = sightings.some(({ verdict }) => verdict === "error" || verdict === "not installed");
  throw new (isOfSetUp ? Error : UsageError)(`${version} cannot be an end of the search (${passedOver})`);
}

/** `versions` go from the oldest to the newest, and the case may fail at either end. */
export async function bisect(versions: string[], { play, repeat = 1, onStep }: Search): Promise<Bisection> {
  const releases: Release[] = versions.map((version) => ({ version, sightings: [] }));
  const ends = [releases[0], releases.at(-1)] as [Release, Release];
  let failingVerdict: Sighting["verdict"] | undefined;

  /** One, unless a release has both passed and failed. */
  const playsToPass = (): number => {
    const rates = releases.filter(fails).map((release) => failuresOf(release).length / release.sightings.length);
    const needed = Math.ceil(Math.log(MISS_RATE) / Math.log(1 - Math.min(1, ...rates)));
    return Math.max(repeat, Math.min(needed, MOST_PLAYS));
  };
  const isSeen = (release: Release): boolean => fails(release) || release.sightings.length >= playsToPass();
  const isConfirmed = (release: Release): boolean =>
    release.sightings.length >= CONFIRMING_PLAYS && isSeen(release) && failuresOf(release).length !== 1;

  const playUntil = async (release: Release, isEnough: (release: Release) => boolean): Promise<void> => {
    while (!release.passedOver && !isEnough(release)) {
      const sighting = await play(release.version);
      const { verdict, message } = sighting;
      const count = release.sightings.push(sighting);
      const isFailure = failuresOf(release).includes(sighting) && verdict === (failingVerdict ?? verdict);
      if (verdict !== "pass" && !isFailure) release.passedOver = `${verdict}: ${message}`;
      else if (count >= Math.max(MOST_PLAYS, repeat) && failuresOf(release).length === 1)
        release.passedOver = `it failed once in ${count} sessions, which may be chance`;
    }
  };

  for (const end of ends) {
    await playUntil(end, isConfirmed);
    if (end.passedOver) refuseEnd(end);
    await onStep(end, releases);
  }
  const [failingEnd, other] = ends.filter(fails);
  const passingEnd = ends.find(passes);
  if (!failingEnd || !passingEnd)
    throw new UsageError(`the case ${other ? "fails" : "passes"} on both ${versions[0]} and ${versions.at(-1)}`);
  failingVerdict = failuresOf(failingEnd)[0]?.verdict;

  // A failure is proof and a pass is not, so the boundary is the failure that lies nearest to the passing end.
  const towardsFailure = passingEnd === ends[0] ? releases : releases.toReversed();
  const range = (): Release[] => {
    const upToFailure = towardsFailure.slice(0, towardsFailure.findIndex(fails) + 1);
    if (!passes(passingEnd)) throw new UsageError(`the case does not always pass on ${passingEnd.version}`);
    return upToFailure.slice(upToFailure.findLastIndex(passes));
  };
  for (let guesses = 0; ; ) {
    const open = range();
    const [passing, failing, between] = [open[0] as Release, open.at(-1) as Release, open.slice(1, -1)];
    const { release, isGuess } = nextAmong(between);
    const untried = isGuess && guesses >= MOST_GUESSES ? undefined : release;
    const next = untried ?? [failing, passing].find((one) => !isConfirmed(one));
    if (!next) return { passing, failing, between: releases.filter((one) => between.includes(one)), failingEnd };
    guesses += Number(isGuess && next === untried);
    await playUntil(next, next === untried ? isSeen : isConfirmed);
    await onStep(next, range());
  }
}

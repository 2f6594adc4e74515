import { dirname } from "node:path";
import { type Adapter, suggest, UsageError } from "standin/case";
import { bisect, findAdapter, type Release, releaseIn } from "standin/engine";
import { plural } from "standin/judge";
import { table, visible } from "standin/report";
import { isPreRelease, releasesBetween, sandboxFor } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { interruption, notice, print } from "../../output/terminal.ts";
import { oneCase, oneSelector } from "../../stations/one-case.ts";
import { openShelf, type ShelfOptions } from "./shelf.ts";
import { bisectionText, releaseRow } from "./text.ts";

interface BisectOptions extends ShelfOptions {
  good: string;
  bad: string;
  grep?: RegExp;
  repeat?: number;
  preReleases?: boolean;
}

/** Oldest first, with both ends. */
function versionsFor(adapter: Adapter, harness: string, { good, bad, preReleases }: BisectOptions): string[] {
  if (!adapter.install)
    throw new UsageError(
      `${adapter.name} has no releases, as its adapter has no install; for commits, use git bisect run`,
    );
  // This refuses what is no version.
  for (const end of [good, bad]) findAdapter(`${harness}@${end}`);
  if (Bun.semver.order(good, bad) === 0) throw new UsageError("--good and --bad are the same release");
  const ends = [good, bad].sort(Bun.semver.order) as [string, string];
  const published = releasesBetween(adapter, ...ends);
  const unknown = ends.find((end) => !published.includes(end));
  if (unknown) throw new UsageError(`${adapter.name} has no release ${unknown}${suggest(unknown, published)}`);
  return preReleases || ends.some(isPreRelease) ? published : published.filter((version) => !isPreRelease(version));
}

export async function bisectReleases(path: string, options: BisectOptions): Promise<number> {
  const testCase = oneCase(path, options.grep);
  const [harness] = releaseIn(oneSelector(options)[1] ?? "");
  const adapter = findAdapter(harness);
  sandboxFor({ adapter, selector: [] }, options.sandbox);
  const versions = versionsFor(adapter, harness, options);
  const fate = options.keep ? "kept" : "removed again";
  notice(
    `${adapter.name} has ${plural(versions.length, "release")} to search. Those that must be installed are ${fate}.`,
  );

  const abort = interruption();
  const shelf = openShelf(harness, testCase, options, abort);
  let left = versions;
  const onStep = async (release: Release, open: Release[]): Promise<void> => {
    left = open.map(({ version }) => version);
    process.stderr.write(table([releaseRow(release)]));
    await shelf.keepOnly(open.flatMap(({ version, passedOver }) => (passedOver ? [] : version)));
  };
  try {
    const found = await bisect(versions, { play: shelf.play, repeat: options.repeat, onStep });
    if (found.failingEnd.version === options.good) notice("notice: the case fails on --good and passes on --bad");
    print(bisectionText(found, adapter.name));
    return found.between.length === 0 ? EXIT.held : EXIT.failure;
  } catch (error) {
    if (left.length < versions.length) notice(`To go on: --good ${left[0]} --bad ${left.at(-1)}`);
    if (abort.aborted) return EXIT.interrupted;
    throw error;
  } finally {
    await shelf.keepOnly([]);
    const [kept, ...others] = shelf.folders();
    if (kept) notice(visible(`Kept ${plural(others.length + 1, "release")} in ${dirname(kept)}.`));
  }
}

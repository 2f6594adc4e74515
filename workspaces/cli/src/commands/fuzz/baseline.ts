import { relative } from "node:path";
import { type Case, UsageError } from "standin/case";
import {
  baselineFile,
  casePaths,
  readBaseline,
  SHIPPED_CASES,
  type Station,
  selectListed,
  storedName,
  wayOf,
} from "standin/engine";
import { acceptFindings, type Campaign, type Known, knownIn } from "standin/fuzz";
import { plural } from "standin/judge";
import { notice } from "../../output/terminal.ts";

export interface BaselineOptions {
  baseline?: boolean;
  update?: boolean;
}

/** A baseline names its cases by id alone. They are the project's, or else shipped ones. */
function casesNamed(ids: string[]): Case[] {
  const found = new Map<string, Case>();
  for (const paths of [casePaths([]), [SHIPPED_CASES]]) {
    try {
      for (const { id, load } of found.size < ids.length ? selectListed(paths) : [])
        if (ids.includes(id) && !found.has(id)) found.set(id, load());
    } catch (error) {
      // A folder without cases.
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return [...found.values()];
}

function ownerOf(station: Station): Parameters<typeof acceptFindings>[1] {
  return { harness: station.identity, via: wayOf(station) };
}

/** The baseline is read with or without `--baseline`, which only decides what fails the campaign. */
export function knownOf(station: Station, { baseline, update }: BaselineOptions): Known[] {
  const name = storedName(ownerOf(station));
  const stored = readBaseline(baselineFile(name));
  if (baseline && !update && !stored)
    throw new UsageError(`there is no ${relative(".", baselineFile(name))}; to write it, run with --baseline --update`);
  return knownIn(stored, name, casesNamed);
}

export function updateBaseline(campaign: Campaign, station: Station): void {
  const owner = ownerOf(station);
  const { added, dropped } = acceptFindings(campaign, owner);
  const mended = dropped > 0 ? `, and dropped ${dropped} that no longer ${dropped > 1 ? "fail" : "fails"}` : "";
  notice(`wrote ${relative(".", baselineFile(storedName(owner)))}: accepted ${plural(added, "finding")}${mended}`);
  const waiting = campaign.findings.filter(({ state }) => state !== "settled").length;
  if (waiting > 0)
    notice(`there was no time to shrink ${plural(waiting, "finding")}; to accept all, run again with --runs 1`);
}

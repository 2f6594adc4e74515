import { relative } from "node:path";
import type { Station } from "standin/engine";
import { visible } from "standin/report";
import { isUnder } from "standin/runner";
import { notice } from "./terminal.ts";

const MOST_NAMED = 20;
const HOW_TO_EXPOSE = "To hand one over, list it under expose in the adapter";

function listed(paths: string[]): string {
  const here = process.cwd();
  const names = paths.slice(0, MOST_NAMED).map((path) => visible(isUnder(path, here) ? relative(here, path) : path));
  return names.join(", ") + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "");
}

export function heldBackNotice(name: string, paths: string[]): string {
  return `notice: held back from ${name}, since they may hold secrets: ${listed(paths)}. ${HOW_TO_EXPOSE}`;
}

function noticeFor({ sandbox, identity: { name } }: Station, paths: string[]): string {
  if (sandbox === "bwrap") return heldBackNotice(name, paths);
  return (
    `notice: held back from the digest of ${name} and from any queue, since they may hold secrets: ${listed(paths)}. ` +
    `${HOW_TO_EXPOSE}. If it runs here without a sandbox, it can read them all the same, and what it reads may reach its traces`
  );
}

/** Nearly every project has these, and no harness misses them. */
const GOES_WITHOUT_SAYING = /\/(\.git|standin-[\w.-]+\.tgz)$/;
const told = new Set<string>();

/** Says each thing once, however often a command opens the harness. */
export function tellHeldBack(stations: Station[]): void {
  for (const station of stations) {
    const paths = (station.opened?.heldBack ?? []).filter((path) => !told.has(path) && !GOES_WITHOUT_SAYING.test(path));
    if (paths.length > 0) notice(noticeFor(station, paths));
    for (const path of paths) told.add(path);
  }
}

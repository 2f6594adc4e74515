import { realpathSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import type { Setting } from "standin/benchmark";
import { isEvolutionFolder, isStudyFolder } from "standin/benchmark";
import { UsageError } from "standin/case";
import { lockFolder, replaceFile } from "standin/engine";
import { shownPath, startProgress, visible } from "standin/report";
import { EXIT } from "../exit.ts";
import { interruption, notice, viewOf } from "../output/terminal.ts";

interface Work {
  what: "study" | "evolution" | "swap";
  out?: string;
  /** Somewhere under a `.standin`. */
  usual: string;
  reporters: { file?: string }[];
}

/** Beside the file, so that two studies of one name stay apart. */
export function usualFolder(kind: "studies" | "evolutions", file: string): string {
  return resolve(dirname(file), ".standin", kind, basename(file, extname(file)));
}

/** Does work that can be taken up again in its locked folder, and then reports on that folder. */
export async function workIn<Made>(
  { what, out, usual, reporters }: Work,
  work: (setting: Setting) => Promise<Made>,
  report: (folder: string, made: Made) => number,
): Promise<number> {
  const wanted = out ? resolve(out) : usual;
  if ((what !== "study" && isStudyFolder(wanted)) || (what !== "evolution" && isEvolutionFolder(wanted)))
    throw new UsageError(`${wanted} holds the work of another command; choose another folder with --out`);
  using _lock = lockFolder(wanted);
  if (!out) replaceFile(resolve(usual.slice(0, usual.lastIndexOf("/.standin/") + 1), ".standin/.gitignore"), "*\n");
  const folder = realpathSync(wanted);
  const abort = interruption();
  const made = await work({
    folder,
    abort,
    outputs: [folder, ...reporters.flatMap((reporter) => reporter.file ?? [])],
    say: (line) => notice(visible(line)),
    startProgress: (total) => startProgress(process.stderr, total, viewOf(process.stderr)),
  });
  const code = abort.aborted ? EXIT.interrupted : report(folder, made);
  const rest =
    code === EXIT.held || code === EXIT.failure ? "" : " It is not finished: the same command goes on from here.";
  notice(`The ${what} is in ${shownPath(folder, viewOf())}.${rest}`);
  return code;
}

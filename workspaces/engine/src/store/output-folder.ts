import { InvalidInput, UsageError } from "standin/case";

/** Opens the folder that `what` goes to. One that cannot be written is the user's to replace. */
export function outputFolder<Folder>(what: string, open: () => Folder, cure = "choose a folder with --out"): Folder {
  try {
    return open();
  } catch (error) {
    if (error instanceof InvalidInput) throw error;
    throw new UsageError(`${what} cannot be written (${(error as Error).message}); ${cure}`);
  }
}

/** As `outputFolder`, for a command that has no `--out`. */
export function outputHere<Output>(what: string, write: () => Output): Output {
  return outputFolder(what, write, "work in a folder that you can write");
}

import { shellQuote, shownPath } from "standin/report";
import { viewOf } from "./terminal.ts";

/** A path as one word of a command that the user can paste. */
export function pastablePath(path: string): string {
  return shellQuote(shownPath(path, viewOf()));
}

import { matchesPattern, UndecidedPattern } from "standin/case";
import { UsageError } from "./exit.ts";

/** Whether `--grep` selects what has these names. Without the option, everything is selected. */
export function isSelected(grep: RegExp | undefined, names: string[]): boolean {
  try {
    return !grep || names.some((name) => matchesPattern(grep.source, name));
  } catch (error) {
    throw error instanceof UndecidedPattern ? new UsageError(`--grep: ${error.message}`) : error;
  }
}

import { UsageError } from "standin/case/src/usage-error.ts";

/** Whether `--grep` selects what has these names. Without the option, everything is selected. */
export function isSelected(grep: RegExp | undefined, names: string[]): boolean {
  if (!grep) return true;
  // Loaded on demand, as it takes longer to load than `list` takes to run.
  const { matchesPattern, UndecidedPattern } = require("standin/case") as typeof import("standin/case");
  try {
    return names.some((name) => matchesPattern(grep.source, name));
  } catch (error) {
    throw error instanceof UndecidedPattern ? new UsageError(`--grep: ${error.message}`) : error;
  }
}

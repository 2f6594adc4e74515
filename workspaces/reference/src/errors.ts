/** The command line or a config file is wrong. Nothing has been sent yet, and the exit code is 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

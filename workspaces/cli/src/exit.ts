export const EXIT = { held: 0, failure: 1, usage: 2, error: 3, interrupted: 130 } as const;

/** The user asked for something that cannot be done as asked. */
export class UsageError extends Error {}

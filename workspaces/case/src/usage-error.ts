/** The user asked for something that cannot be done as asked. */
export class UsageError extends Error {}

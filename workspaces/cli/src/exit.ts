export const EXIT = { held: 0, failure: 1, usage: 2, error: 3, interrupted: 130 } as const;

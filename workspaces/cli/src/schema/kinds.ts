/** The YAML files that users write. */
export const KINDS = ["case", "defaults", "adapter", "task", "study", "evolution", "executor", "script"] as const;

export type Kind = (typeof KINDS)[number];

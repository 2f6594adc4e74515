import type { Span } from "../position.ts";

export interface Skip {
  /** A case's id, or the start of the ids of a file's rows or of a folder's cases. */
  name: string;
  reason: string;
  span?: Span;
}

/** The most exact of the skips that cover a case. */
export function skipOf(skips: readonly Skip[], id: string): Skip | undefined {
  return skips
    .filter(({ name }) => id === name || id.startsWith(`${name}#`) || id.startsWith(name.replace(/\/?$/, "/")))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

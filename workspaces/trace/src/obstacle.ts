import type { Path } from "standin/case";

/** Thrown where a session cannot go on through no fault of the harness. `path` leads into the session's case. */
export class Obstacle extends Error {
  constructor(
    readonly verdict: "unsupported" | "error",
    message: string,
    readonly path?: Path,
    /** It may follow from a failure of the harness, and gives way to any that came before it. */
    readonly yields?: true,
  ) {
    super(message);
  }
}

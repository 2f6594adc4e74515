/** A stretch of a body. Inside a JSON string value it has the keys that lead there, as in `choices.delta.content`. */
export interface Piece {
  text: string;
  path?: string;
}

/**
 * Cuts JSON into pieces as it arrives, holding nothing back; joined, they are the text again. In `events`, as in
 * server-sent ones, each line stands alone.
 */
export function jsonPieces(events: boolean): (chunk: string) => Piece[] {
  /** The latest key of each open object, and null for each open list. */
  let open: (string | null)[] = [];
  let inside: "key" | "value" | undefined;
  let keyIsDue = false;
  let escaped = false;

  const readStructure = (character: string): void => {
    if (character === "{" || character === "[") open.push(character === "{" ? "" : null);
    else if (character === "}" || character === "]") open.pop();
    if (character === "{" || character === ",") keyIsDue = typeof open.at(-1) === "string";
    if (character !== '"') return;
    inside = keyIsDue ? "key" : "value";
    if (keyIsDue) open[open.length - 1] = "";
    keyIsDue = false;
  };

  return (chunk) => {
    const pieces: Piece[] = [];
    let start = 0;
    const cut = (end: number, inValue: boolean): void => {
      const path = inValue ? open.filter((key) => key !== null).join(".") : undefined;
      if (end > start) pieces.push({ text: chunk.slice(start, end), path });
      start = end;
    };
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at);
      if (events && character === "\n") {
        if (inside === "value") cut(at, true);
        [open, inside, keyIsDue, escaped] = [[], undefined, false, false];
      } else if (!inside) {
        readStructure(character);
        if (inside === "value") cut(at + 1, false);
      } else if (character === '"' && !escaped) {
        if (inside === "value") cut(at, true);
        inside = undefined;
      } else {
        escaped = !escaped && character === "\\";
        if (inside === "key") open[open.length - 1] += character;
      }
    }
    cut(chunk.length, inside === "value");
    return pieces;
  };
}

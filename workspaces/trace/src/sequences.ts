/**
 * Every request repeats the history, so a request is stored as edits of the one before it. An edit is the number of
 * a piece, or `[from, length]`: a stretch of the earlier sequence.
 */
export type Edit = number | [from: number, length: number];

export interface Sequence {
  base?: Sequence;
  edits: Edit[];
}

export interface Chained extends Sequence {
  length: number;
  /** How many bases lie behind it. */
  depth: number;
}

/** A chain that has grown deeper than its sequence is long begins anew, which costs one number for each link. */
export function chained(base: Chained | undefined, edits: Edit[], length: number): Chained {
  const depth = base ? base.depth + 1 : 0;
  if (depth <= length) return { base, edits, length, depth };
  return { edits: piecesOf({ base, edits }), length, depth: 0 };
}

export function editsFrom(base: readonly number[], pieces: readonly number[]): Edit[] {
  const firstAt = new Map<number, number>();
  for (const [index, piece] of base.entries()) if (!firstAt.has(piece)) firstAt.set(piece, index);

  const edits: Edit[] = [];
  let next = 0;
  for (const [index, piece] of pieces.entries()) {
    const last = edits.at(-1);
    if (Array.isArray(last) && base[next] === piece) {
      last[1]++;
      next++;
      continue;
    }
    const from = base[index] === piece ? index : firstAt.get(piece);
    edits.push(from === undefined ? piece : [from, 1]);
    if (from !== undefined) next = from + 1;
  }
  return edits;
}

function slice(edits: readonly Edit[], from: number, length: number): Edit[] {
  const found: Edit[] = [];
  let position = 0;
  for (const edit of edits) {
    const size = typeof edit === "number" ? 1 : edit[1];
    const start = Math.max(from, position);
    const end = Math.min(from + length, position + size);
    if (start < end) found.push(typeof edit === "number" ? edit : [edit[0] + start - position, end - start]);
    position += size;
  }
  return found;
}

/** Follows only the stretches that are still wanted down the chain, and no further than one that is `known`. */
export function piecesOf(sequence: Sequence, known?: { sequence: Sequence; pieces: number[] }): number[] {
  const pieces: number[] = [];
  let wanted = [{ edits: sequence.edits, at: 0 }];
  for (let base = sequence.base; wanted.length > 0; base = base?.base) {
    const deeper: typeof wanted = [];
    for (const { edits, at } of wanted) {
      let position = at;
      for (const edit of edits) {
        if (typeof edit === "number") pieces[position++] = edit;
        else if (known && base === known.sequence) {
          for (let index = 0; index < edit[1]; index++) pieces[position++] = known.pieces[edit[0] + index] as number;
        } else {
          if (base) deeper.push({ edits: slice(base.edits, ...edit), at: position });
          position += edit[1];
        }
      }
    }
    wanted = deeper;
  }
  return pieces;
}

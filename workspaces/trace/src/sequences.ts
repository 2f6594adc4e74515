/**
 * Every request repeats the history, so a request is stored as edits of the one before it. An edit is the number of
 * a piece, or `[from, length]`: a stretch of the earlier sequence.
 */
export type Edit = number | [from: number, length: number];

export interface Sequence {
  base?: Sequence;
  edits: Edit[];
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

/** Follows only the stretches that are still wanted down the chain, so the cost is that of one sequence. */
export function piecesOf(sequence: Sequence): number[] {
  const pieces: number[] = [];
  let wanted = [{ edits: sequence.edits, at: 0 }];
  for (let base = sequence.base; wanted.length > 0; base = base?.base) {
    const deeper: typeof wanted = [];
    for (const { edits, at } of wanted) {
      let position = at;
      for (const edit of edits) {
        if (typeof edit === "number") pieces[position++] = edit;
        else {
          if (base) deeper.push({ edits: slice(base.edits, ...edit), at: position });
          position += edit[1];
        }
      }
    }
    wanted = deeper;
  }
  return pieces;
}

import type { Piece } from "./json-pieces.ts";

/** Takes pieces as they arrive, and gives those that may go on. `last` releases all. */
export type Filter = (pieces: Piece[], last: boolean) => Piece[];

interface Replacement {
  secret: string;
  shown: string;
  /** The pieces whose texts are read as one. The rest pass, in their place. */
  reads(piece: Piece): boolean;
  /** A beginning of the secret that is shorter than this goes out without waiting for what follows. */
  holdFrom: number;
}

function unfinishedLength(text: string, secret: string): number {
  let length = Math.min(text.length, secret.length - 1);
  while (length > 0 && !text.endsWith(secret.slice(0, length))) length--;
  return length;
}

/** Replaces a text however it is split. It holds back only what may turn out to be that text. */
export function replacer({ secret, shown, reads, holdFrom }: Replacement): Filter {
  let held: Piece[] = [];
  /** A beginning of the secret that has gone out. */
  let sent = "";

  /** Positions count from the start of `sent`. */
  const splice = (pieces: Piece[], from: number, to: number): void => {
    let [offset, insert] = [sent.length, shown];
    for (const piece of pieces) {
      const [start, end] = [Math.max(from - offset, 0), Math.min(to - offset, piece.text.length)];
      offset += piece.text.length;
      if (start >= end) continue;
      piece.text = piece.text.slice(0, start) + insert + piece.text.slice(end);
      insert = "";
    }
  };

  return (arrived, last) => {
    const pieces = [...held, ...arrived];
    const read = pieces.filter(reads);
    const text = sent + read.map((piece) => piece.text).join("");
    const found: number[] = [];
    for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length)) found.push(at);
    const rest = text.slice(found.length > 0 ? (found.at(-1) ?? 0) + secret.length : 0);
    const unfinished = unfinishedLength(rest, secret);
    // A body that breaks off inside the secret must not give most of it away.
    if (last && unfinished > secret.length / 2) splice(read, text.length - unfinished, text.length);
    for (const at of found.reverse()) splice(read, at, at + secret.length);

    held = [];
    if (last || unfinished < holdFrom) {
      sent = text.slice(text.length - unfinished);
      return pieces;
    }
    sent = sent.slice(text.length - unfinished);
    for (let due = unfinished - sent.length; due > 0; ) {
      const piece = pieces.pop() as Piece;
      const kept = reads(piece) ? Math.max(piece.text.length - due, 0) : 0;
      if (reads(piece)) due -= piece.text.length;
      if (kept > 0) pieces.push({ ...piece, text: piece.text.slice(0, kept) });
      held.unshift({ ...piece, text: piece.text.slice(kept) });
    }
    return pieces;
  };
}

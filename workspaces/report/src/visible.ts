import { isUtf8 } from "node:buffer";

/** Controls, format characters, lone surrogates, odd spaces, the blank Braille cell, and piles of combining marks. */
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Z}|(?<=\p{M}{4})\p{M}/gu;
const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export interface VisibleOptions {
  /** Double backslashes and spell out U+FFFD, so that two different inputs never give the same text. */
  exact?: boolean;
  /** Spell out everything beyond ASCII, to tell look-alikes apart. */
  ascii?: boolean;
}

/** One line of text that is safe on a terminal. `\xNN` is always a byte, and `\u{N}` a character. */
export function visible(input: string | Uint8Array, options: VisibleOptions = {}): string {
  if (typeof input === "string") return visibleText(input, options);
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.length);
  let shown = "";
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = characterLength(bytes, at);
    if (length === 0) {
      shown += visibleText(bytes.toString("utf8", start, at), options) + escapeBytes(bytes.subarray(at, at + 1));
      start = at + 1;
    }
    at += length || 1;
  }
  return shown + visibleText(bytes.toString("utf8", start), options);
}

export function escapeBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");
}

/** The length of the UTF-8 character at an offset, or 0 if none starts there. */
export function characterLength(bytes: Uint8Array, at: number): number {
  const first = bytes[at] ?? 0;
  if (first < 0x80) return 1;
  const length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
  return isUtf8(bytes.subarray(at, at + length)) ? length : 0;
}

function visibleText(text: string, { exact, ascii }: VisibleOptions): string {
  const spelt = exact ? text.replaceAll("\\", "\\\\").replaceAll("\ufffd", "\\xef\\xbf\\xbd") : text;
  return spelt.replace(ascii ? /[^ -~]/gu : UNSEEN, escapeCharacter);
}

function escapeCharacter(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  return NAMED[character] ?? (point < 0x80 ? escapeBytes(Uint8Array.of(point)) : `\\u{${point.toString(16)}}`);
}

export type Replacement = { old_string: string; new_string: string; replace_all?: boolean };

/** Replaces text literally. Models write LF whatever the file holds, so LF stands for the file's own line ending. */
export function replaceText(text: string, { old_string, new_string, replace_all }: Replacement): string {
  if (old_string === "") throw new Error("old_string is empty");
  if (old_string === new_string) throw new Error("old_string and new_string are the same");
  const spellsOutEndings = old_string.includes("\r");
  const source = old_string
    .split("\n")
    .map(RegExp.escape)
    .join(spellsOutEndings ? "\n" : "\r?\n");
  const pattern = RegExp(source, "g");

  const first = pattern.exec(text);
  if (!first) throw new Error("old_string was not found");
  pattern.lastIndex = first.index + (first[0].startsWith("\r\n") ? 2 : 1);
  if (!replace_all && pattern.test(text)) {
    throw new Error("old_string occurs more than once: give more of the text around it, or set replace_all");
  }
  return text.replace(pattern, (_, at: number) =>
    !spellsOutEndings && lineEndingAt(text, at) === "\r\n" ? new_string.replace(/\r?\n/g, "\r\n") : new_string,
  );
}

/** The ending of the line at `position`; for a last line without one, that of the line before. */
export function lineEndingAt(text: string, position: number): string {
  const next = text.indexOf("\n", position);
  return text[(next >= 0 ? next : text.lastIndexOf("\n")) - 1] === "\r" ? "\r\n" : "\n";
}

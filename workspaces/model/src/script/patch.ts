import { Obstacle } from "standin/trace";

// The patch language of `apply_patch` tools. What it cannot say is unsupported: a near miss would be our fault.

function envelope(lines: string[]): string {
  return ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
}

function prefixed(prefix: string, text: string): string[] {
  return text === ""
    ? []
    : text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => prefix + line);
}

function inexpressible(what: string): never {
  throw new Obstacle("unsupported", `this harness changes files by patch, and a patch cannot ${what}`);
}

export function writePatch(path: string, content: string): string {
  if (!content.endsWith("\n")) inexpressible("write a file that does not end in a newline");
  return envelope([`*** Add File: ${path}`, ...prefixed("+", content)]);
}

/** Replaces the whole lines around `old`. Like a model, it writes lines without their carriage returns. */
export function editPatch(path: string, current: string | undefined, edit: { old: string; new: string }): string {
  const [text = "", old = "", replacement = ""] = [current ?? "", edit.old, edit.new].map((part) =>
    part.replaceAll("\r\n", "\n"),
  );
  if (old === "") inexpressible("replace an empty text");
  const at = text.indexOf(old);
  if (at !== text.lastIndexOf(old)) inexpressible("name a text that occurs twice without choosing one");

  const lead = at < 0 ? "" : text.slice(text.slice(0, at).lastIndexOf("\n") + 1, at);
  const rest = at < 0 ? "" : text.slice(at + old.length);
  const endsOnLine = old.endsWith("\n") && (lead + replacement === "" || (lead + replacement).endsWith("\n"));
  const tail = endsOnLine ? "" : rest.slice(0, rest.indexOf("\n") + 1 || undefined);
  const hunk = [...prefixed("-", lead + old + tail), ...prefixed("+", lead + replacement + tail)];
  return envelope([`*** Update File: ${path}`, "@@", ...hunk]);
}

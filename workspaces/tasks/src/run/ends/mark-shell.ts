import { markJavaScript } from "./mark-javascript.ts";
import { markPython } from "./mark-python.ts";
import { type Edit, edited, type Language, languageOf, languageOfProgram, type Marker } from "./marks.ts";

const HERE_DOCUMENT = /(?<!<)<<-?\s*(?<quote>['"]?)(?<word>\w+)\k<quote>[^\n]*\n(?<body>.*?)^\t*\k<word>$/;
const NOT_CODE = new RegExp(`${HERE_DOCUMENT.source}|'[^']*'|"(?:\\\\.|[^"\\\\])*"|\\\\.|(?<=^|\\s)#[^\\n]*`, "dgms");
const COMMAND_START = /(?<=(?:^|[;&|(){]|\b(?:then|else|do))[ \t]*)/.source;
const OWN_EXIT = new RegExp(`${COMMAND_START}(?:exit(?=[\\s;)]|$)|exec(?= +[A-Za-z_./$]))`, "gm");
const SOURCING = new RegExp(`${COMMAND_START}(?:\\.|source)[ \\t](?:\\$\\([^)]*\\)|[<>]&|&>|[^;&|)\\n#])+`, "gm");
const INTERPRETER = /\b(bun|node|python[\d.]*|(?:ba|da)?sh)(?: +run)?((?: +-\S*)*) *$/;
const TAKES_CODE = / (-\w*[ce]|--eval)$/;

/** They hold no `'`, as the script may stand between two. */
function recorders(ledger: string): string {
  return [
    `standin_mark() { [ "$2" != 0 ] || echo "$1" >>${ledger}; return "$2"; }`,
    'standin_exit() { set -- "$@" $?; standin_mark "$@" || :; exit "$2"; }',
    'standin_exec() { standin_mark "$1" 0; shift; exec "$@"; }',
  ].join("; ");
}

/** Marks a script that is written out in this one, in quotes or as a here-document. */
function inlineEdits(source: string, match: RegExpExecArray, marker: Marker): Edit[] {
  const { 0: token, index, groups, indices } = match;
  const before = source.slice(source.lastIndexOf("\n", index) + 1, index);
  const [, program = "", flags = ""] = INTERPRETER.exec(before) ?? [];
  const body = indices?.groups?.body;
  const saved = body && /^\s*cat\b.*>\s*"?([^\s"]+)/.exec(before + token.split("\n")[0])?.[1];
  const isWholeWord = /^["']/.test(token) && /^[\s;)|&]?$/.test(source.charAt(index + token.length));
  if (!body && !(isWholeWord && TAKES_CODE.test(flags))) return [];
  const language = saved ? languageOf(saved) : languageOfProgram(program);
  const isLiteral = body ? Boolean(groups?.quote) : token[0] === "'";
  if (!language || (language === "shell" && !isLiteral)) return [];

  const [from, to] = body ?? [index + 1, index + token.length - 1];
  const text = source.slice(from, to);
  const place = `the script at line ${source.slice(0, index).split("\n").length} of ${marker.place}`;
  const inner: Marker = { ...marker, place, add: (mark, key = "") => marker.add(mark, `${text}\0${key}`) };
  if (token[0] !== '"') return [[from, to, MARKERS[language](text, inner)]];
  return [[from, to, MARKERS[language](text.replaceAll('\\"', '"'), inner).replaceAll('"', '\\"')]];
}

export function markShell(source: string, marker: Marker): string {
  const { place, ledger, add } = marker;
  const code = source.replace(NOT_CODE, (text) => (text[0] === "#" ? "#" : "_").repeat(text.length));
  const end = add({ kind: "script", language: "shell", what: `the end of ${place}` });
  const start = /^#!.*\n/.exec(source)?.[0].length ?? 0;
  const edits: Edit[] = [[start, start, `${recorders(ledger)}\n`]];
  for (const { 0: word, index } of code.matchAll(OWN_EXIT)) edits.push([index, index + 4, `standin_${word} ${end}`]);
  // In a subshell, a sourced file's `exit` would not keep the script from its end.
  for (const { 0: command, index } of code.matchAll(SOURCING)) {
    const after = index + command.trimEnd().length;
    const text = source.slice(index, after);
    if (text.includes("<<")) continue;
    const name = add({ kind: "source", language: "shell", what: `what follows \`${text}\` in ${place}` }, text);
    edits.push([index, index, "{ "], [after, after, `; standin_mark ${name} $?; }`]);
  }
  for (const match of source.matchAll(NOT_CODE)) edits.push(...inlineEdits(source, match, marker));
  return `${edited(source, edits)}\nstandin_mark ${end} $?\n`;
}

export const MARKERS: Record<Language, (source: string, marker: Marker) => string> = {
  javascript: markJavaScript,
  python: markPython,
  shell: markShell,
};

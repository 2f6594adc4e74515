import { type Edit, edited, type Marker } from "./marks.ts";

const NOT_CODE = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|#[^\n]*/gs;
/** With the lines that are indented below it. */
const TEST = /^([ \t]*)(?:async +)?def +(test\w*).*(?:\n(?:\1[ \t)].*|[ \t]*$))*/gm;
const OWN_EXIT = /(?<![\w.]|def +)(?:sys\.exit|os\._exit|exit|quit)(?=\()|(?<=\braise +)SystemExit\b/g;
const OWN_RUNNER = /\bunittest\.main(?=\()/g;

export function markPython(source: string, { place, ledger, pythonMarks, add }: Marker): string {
  const code = source.replace(NOT_CODE, (text) => " ".repeat(text.length));
  const marks = `__import__("types").SimpleNamespace(**__import__("runpy").run_path("${pythonMarks}", {"LEDGER": "${ledger}"}))`;
  const end = add({ kind: "script", language: "python", what: `the end of ${place}` });
  const editsAt = (pattern: RegExp, change: (match: RegExpExecArray) => string): Edit[] =>
    Array.from(code.matchAll(pattern), (match) => [match.index, match.index + match[0].length, change(match)]);

  const tests = Array.from(code.matchAll(TEST), ({ 0: whole, 1: indent, 2: title, index }): Edit => {
    const what = `the end of ${title} in ${place}`;
    const name = add({ kind: "function", language: "python", what }, source.slice(index, index + whole.length).trim());
    return [index, index, `${indent}@${marks}.passing("${name}")\n`];
  });
  const exits = editsAt(OWN_EXIT, ({ 0: leave, index }) => {
    const call = code[index + leave.length] === "(" ? "" : "()";
    return `${marks}.leaving("${end}", ${leave})${call}`;
  });
  const runners = editsAt(OWN_RUNNER, ([runner]) => `(${marks}.reach("${end}") or ${runner})`);
  return `${edited(source, [...tests, ...exits, ...runners])}\n${marks}.reach("${end}")\n`;
}

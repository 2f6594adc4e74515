import { diffArrays } from "diff";
import { type Line, segment, type Tone } from "./line.ts";
import { characterLength, type VisibleOptions, visible } from "./visible.ts";
import { displayWidth, truncate, truncateStart } from "./width.ts";
import { plural } from "./wording.ts";

const NEWLINE = 0x0a;
const COMPARED_LINES = 200;
const SHOWN_LINES = 4;
/** A difference of no more lines than this is shown whole. */
const SHORT_LINES = 16;

/** `-` is expected and `+` is actual. Of a long difference it shows the start, so its size is bounded whatever the input. */
export function difference(expected: Uint8Array, actual: Uint8Array, width: number): Line[] {
  const stretches = shortStretches(expected, actual);
  if (stretches?.length === 0) return [[segment("(no difference)", "dim")]];
  if (!stretches) return stretch([expected, actual], width, false);
  return stretches.flatMap((pair, index) => {
    const [left, right] = pair;
    // One line before a stretch is shown with it.
    const skips = index > 0 && (firstDifferingLine(left, right) ?? 0) > 2;
    return [...(skips ? [[segment("  …", "dim")]] : []), ...stretch(pair, width, true)];
  });
}

type Pair = [expected: Uint8Array, actual: Uint8Array];

/** What is left of both texts before each stretch that differs, unless that comes to many lines. */
function shortStretches(...whole: Pair): Pair[] | undefined {
  const stretches: Pair[] = [];
  for (let [rest, lines] = [whole, 0]; lines <= SHORT_LINES; ) {
    const [expected, actual] = rest;
    const at = firstDifference(expected, actual);
    if (at === undefined) return stretches;
    stretches.push(rest);
    const start = lineStart(expected, at);
    const { removed, added } = firstHunk(expected.subarray(start), actual.subarray(start));
    lines += Math.max(1, removed.length + added.length);
    rest = [after(expected.subarray(start), removed), after(actual.subarray(start), added)];
  }
  return undefined;
}

function after(bytes: Uint8Array, lines: Uint8Array[]): Uint8Array {
  return bytes.subarray(lines.reduce((sum, line) => sum + line.length, 0));
}

/** The first stretch of lines that differs. */
function stretch([expected, actual]: Pair, width: number, isShort: boolean): Line[] {
  const at = firstDifference(expected, actual) ?? 0;
  const room = width - 2;
  const start = lineStart(expected, at);
  const { removed, added, more } = firstHunk(expected.subarray(start), actual.subarray(start));
  const [old, fresh] = [removed[0], added[0]];

  // Two versions of one line are shown from the same column, so that the difference lines up.
  const shared = old && fresh ? at - start : 0;
  const options = { exact: true, ascii: old && fresh && lookAlike(old.subarray(shared), fresh.subarray(shared)) };
  const longest = Math.max(...[old, fresh].map((line) => displayWidth(show(line?.subarray(shared), room, options))));
  const common = expected.subarray(Math.max(start, start + shared - room * 8), start + shared);
  const lead = truncateStart(visible(common, options), room - Math.min(longest, Math.floor(room / 2)));
  const column = displayWidth(lead);

  const side = (sign: string, tone: Tone, whole: Uint8Array, lines: Uint8Array[]): Line[] => {
    if (whole.length === 0) return [[segment(`${sign} `, tone), segment("(empty)", "dim")]];
    const rows = lines.slice(0, isShort ? SHORT_LINES : SHOWN_LINES).map((line, index) => {
      const text = index === 0 ? lead + show(line.subarray(shared), room - column, options) : show(line, room, options);
      return [segment(`${sign} ${text}`, tone)];
    });
    const hidden = lines.length - rows.length;
    const count = lines.length === COMPARED_LINES ? "many more lines" : plural(hidden, "more line");
    return hidden > 0 ? [...rows, [segment(`${sign} `, tone), segment(`… ${count}`, "dim")]] : rows;
  };
  const previous = expected.subarray(lineStart(expected, start - 1), start);
  const pointable = shared > 0 && added.length === 1;
  return [
    ...(start > 0 ? [[segment(`  ${show(previous, room, { exact: true })}`, "dim")]] : []),
    ...side("-", "bad", expected, removed),
    ...side("+", "good", actual, added),
    ...(pointable ? [[segment(`  ${" ".repeat(column)}^`, "warning")]] : []),
    ...(more && !isShort ? [[segment("  … and more differences", "dim")]] : []),
  ];
}

/** The number of the line on which two texts first differ. */
export function firstDifferingLine(expected: Uint8Array, actual: Uint8Array): number | undefined {
  const at = firstDifference(expected, actual);
  if (at === undefined) return undefined;
  return expected.subarray(0, at).reduce((line, byte) => (byte === NEWLINE ? line + 1 : line), 1);
}

/** The offset of the first character that differs. */
function firstDifference(expected: Uint8Array, actual: Uint8Array): number | undefined {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at++;
  if (at === expected.length && at === actual.length) return undefined;
  for (let back = 1; back <= Math.min(3, at); back++) {
    if ([expected, actual].some((bytes) => characterLength(bytes, at - back) > back)) return at - back;
  }
  return at;
}

function lineStart(bytes: Uint8Array, at: number): number {
  return at <= 0 ? 0 : bytes.lastIndexOf(NEWLINE, at - 1) + 1;
}

function firstLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0; start < bytes.length && lines.length < COMPARED_LINES; ) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

function firstHunk(
  expected: Uint8Array,
  actual: Uint8Array,
): { removed: Uint8Array[]; added: Uint8Array[]; more: boolean } {
  const same = (left: Uint8Array, right: Uint8Array): boolean => Buffer.compare(left, right) === 0;
  const changes = diffArrays(firstLines(expected), firstLines(actual), { comparator: same });
  const end = changes.findIndex((change) => !change.added && !change.removed);
  const hunk = end < 0 ? changes : changes.slice(0, end);
  const removed = hunk.flatMap((change) => (change.removed ? change.value : []));
  const added = hunk.flatMap((change) => (change.added ? change.value : []));
  return { removed, added, more: end >= 0 && !same(after(expected, removed), after(actual, added)) };
}

/** Whether two texts start with characters that a reader may take for the same, such as é and e with an accent. */
function lookAlike(left: Uint8Array, right: Uint8Array): boolean {
  const [one = "", other = ""] = [left, right].map((bytes) =>
    Buffer.from(bytes.subarray(0, 8)).toString().normalize("NFKD"),
  );
  if (/^\p{M}/u.test(one) || /^\p{M}/u.test(other)) return true;
  return one.codePointAt(0) === other.codePointAt(0) && !one.startsWith("\ufffd");
}

function show(bytes: Uint8Array | undefined, width: number, options: VisibleOptions): string {
  const text = visible(bytes?.subarray(0, width * 16) ?? "", options);
  return truncate(text.replace(/ $/, "\\x20"), width);
}

import { LIMITS, withCommas } from "standin/case/src/limits.ts";
import type { FileState, RequestEvent, TraceEvent, TraceHeader } from "./events.ts";
import type { PiecesLine, RequestLine, StoredFileState } from "./lines.ts";
import { editsFrom } from "./sequences.ts";

/** Between the objects of a JSON list, which is where one request differs from the next in every dialect. */
const BETWEEN_OBJECTS = /\},(?=\s*\{)/g;

function splitBetweenObjects(body: string): string[] {
  const texts: string[] = [];
  let from = 0;
  while (BETWEEN_OBJECTS.test(body)) {
    texts.push(body.slice(from, BETWEEN_OBJECTS.lastIndex));
    from = BETWEEN_OBJECTS.lastIndex;
  }
  return [...texts, body.slice(from)];
}

/** Writes the header at once, and returns the function that appends an event. `writeLine` gets no line ending. */
export function startTrace(
  header: TraceHeader,
  writeLine: (line: string) => void,
  most: number = LIMITS.traceCharacters,
): (event: TraceEvent) => void {
  const numbers = new Map<string, number>();
  const previous = new Map<string, number[]>();
  const known: string[] = [];
  let written = 0;

  /** Comparing with a `likely` piece is quicker than hashing the text. */
  const pieceOf = (text: string, likely?: number): number => {
    if (likely !== undefined && known[likely] === text) return likely;
    const number = numbers.get(text);
    if (number !== undefined) return number;
    // A copy: a slice keeps its whole request alive, and all of those together grow with the square of the turns.
    const own: string = JSON.parse(JSON.stringify(text));
    numbers.set(own, known.length);
    return known.push(own) - 1;
  };

  const storeRequest = ({ http, conversation, ...rest }: RequestEvent & { at: number }): RequestLine => {
    const store = (field: string, texts: string[]): RequestLine["body"] => {
      const key = `${field} ${rest.side === undefined}`;
      const base = previous.get(key) ?? [];
      const pieces = texts.map((text, index) => pieceOf(text, base[index]));
      const edits = editsFrom(base, pieces);
      previous.set(key, pieces);
      return edits;
    };
    const { body, ...head } = http;
    const line: RequestLine = { ...rest, http: head, body: store("body", splitBetweenObjects(body)) };
    if (!conversation) return line;
    const { system, tools, messages, ...settings } = conversation;
    const parts = [settings, system, tools, ...messages].map((part) => JSON.stringify(part));
    return { ...line, parts: store("parts", parts) };
  };

  const storeFile = (state: FileState | null | undefined): StoredFileState | null | undefined =>
    state && { ...state, content: state.content === undefined ? undefined : pieceOf(state.content) };

  const store = (event: TraceEvent): object => {
    switch (event.type) {
      case "request":
        return storeRequest(event);
      case "files":
        return {
          ...event,
          changes: event.changes.map(({ path, before, after }) => ({
            path,
            before: storeFile(before),
            after: storeFile(after),
          })),
        };
      case "observed":
        return {
          ...event,
          files: Object.fromEntries(Object.entries(event.files).map(([path, state]) => [path, storeFile(state)])),
        };
      default:
        return event;
    }
  };

  writeLine(JSON.stringify(header));
  let room = most;
  return (event) => {
    if (event.type === "end" || (event.type === "error" && event.charged)) return writeLine(JSON.stringify(event));
    if (room < 0) return;
    const lines = [JSON.stringify(store(event))];
    const texts = known.slice(written);
    if (texts.length > 0) lines.unshift(JSON.stringify({ type: "pieces", texts } satisfies PiecesLine));
    written = known.length;
    for (const line of lines) room -= line.length;
    if (room >= 0) return lines.forEach((line) => void writeLine(line));
    const message = `the trace is over Standin's limit of ${withCommas(most)} characters; the rest was not recorded`;
    writeLine(JSON.stringify({ type: "error", message, at: event.at } satisfies TraceEvent));
  };
}

import { LIMITS, withCommas } from "standin/case/limits";
import type { FileState, RequestEvent, TraceEvent, TraceHeader } from "./events.ts";
import type { PiecesLine, RequestLine, StoredFileState } from "./lines.ts";
import { editsFrom } from "./sequences.ts";

/** Between the objects of a JSON list, which is where one request differs from the next in every dialect. */
const BETWEEN_OBJECTS = /(?<=\},)(?=\s*\{)/;

/** Writes the header at once, and returns the function that appends an event. `writeLine` gets no line ending. */
export function startTrace(
  header: TraceHeader,
  writeLine: (line: string) => void,
  most: number = LIMITS.traceCharacters,
): (event: TraceEvent) => void {
  const numbers = new Map<string, number>();
  const previous = new Map<string, number[]>();
  let unwritten: string[] = [];

  const pieceOf = (text: string): number => {
    if (!numbers.has(text)) {
      numbers.set(text, numbers.size);
      unwritten.push(text);
    }
    return numbers.get(text) as number;
  };

  const storeRequest = ({ http, conversation, ...rest }: RequestEvent & { at: number }): RequestLine => {
    const store = (field: string, texts: string[]): RequestLine["body"] => {
      const key = `${field} ${rest.side === undefined}`;
      const pieces = texts.map(pieceOf);
      const edits = editsFrom(previous.get(key) ?? [], pieces);
      previous.set(key, pieces);
      return edits;
    };
    const { body, ...head } = http;
    const line: RequestLine = { ...rest, http: head, body: store("body", body.split(BETWEEN_OBJECTS)) };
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
    if (event.type === "end") return writeLine(JSON.stringify(event));
    if (room < 0) return;
    const lines = [JSON.stringify(store(event))];
    if (unwritten.length > 0) lines.unshift(JSON.stringify({ type: "pieces", texts: unwritten } satisfies PiecesLine));
    unwritten = [];
    for (const line of lines) room -= line.length;
    if (room >= 0) return lines.forEach((line) => void writeLine(line));
    const message = `the trace is over Standin's limit of ${withCommas(most)} characters; the rest was not recorded`;
    writeLine(JSON.stringify({ type: "error", message, at: event.at } satisfies TraceEvent));
  };
}

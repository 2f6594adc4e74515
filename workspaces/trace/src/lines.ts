import type { FileState, RequestEvent } from "./events.ts";
import type { Edit } from "./sequences.ts";

/** Text that events refer to by number. Pieces count from 0, in the order of their lines. */
export interface PiecesLine {
  type: "pieces";
  texts: string[];
}

/**
 * `body` and `parts` are edits of those of the previous request of the same kind, main or side. The first three
 * parts are the conversation's settings, system text and tools; the rest are its messages. Each is JSON.
 */
export interface RequestLine extends Omit<RequestEvent, "http" | "conversation"> {
  at: number;
  http: Omit<RequestEvent["http"], "body">;
  body: Edit[];
  parts?: Edit[];
}

export type StoredFileState = Omit<FileState, "content"> & { content?: number };

import type { Message } from "../model/messages.ts";
import { appendLine } from "./append.ts";

export type Todo = { content: string; status: "pending" | "in_progress" | "completed" };

/** A file before a tool changed it: its bytes in base64 and its mode, a link's target, or neither if it was absent. */
export type Backup = { path: string; bytes?: string; mode?: number; link?: string };

/** A session is an append-only log of these. Its state is what replaying them gives. */
export type Entry =
  | { type: "message"; message: Message; tokens?: number }
  | { type: "history"; messages: Message[] }
  | { type: "todos"; todos: Todo[] }
  | { type: "backup"; backup: Backup }
  | { type: "checkpoint" | "undo" | "clear" };

type State = {
  messages: Message[];
  todos: Todo[];
  /** The provider's latest count of the conversation, and how many messages it covered. */
  measured?: { tokens: number; messages: number };
};

export type Session = State & {
  id: string;
  checkpoints: { before: State; backups: Backup[] }[];
  /** A sub-agent's session has a parent, and no file. */
  path?: string;
  parent?: Session;
};

export function emptySession(id: string, place: Pick<Session, "path" | "parent">): Session {
  return { id, messages: [], todos: [], checkpoints: [], ...place };
}

export function addMessage(session: Session, message: Message): void {
  record(session, { type: "message", message });
}

/** Writes at once, so that a kill loses nothing that has happened. */
export function record(session: Session, entry: Entry): void {
  if (session.path) appendLine(session.path, JSON.stringify(entry));
  apply(session, entry);
}

export function apply(session: Session, entry: Entry): void {
  const { messages, todos, measured, checkpoints } = session;
  switch (entry.type) {
    case "message":
      messages.push(entry.message);
      if (entry.tokens) session.measured = { tokens: entry.tokens, messages: messages.length };
      break;
    case "history":
      Object.assign(session, { messages: [...entry.messages], measured: undefined });
      break;
    case "todos":
      session.todos = entry.todos;
      break;
    case "checkpoint":
      checkpoints.push({ before: { messages: [...messages], todos, measured }, backups: [] });
      break;
    case "backup":
      checkpoints.at(-1)?.backups.push(entry.backup);
      break;
    case "undo":
      Object.assign(session, checkpoints.pop()?.before);
      break;
    case "clear":
      Object.assign(session, { messages: [], todos: [], checkpoints: [], measured: undefined });
  }
}

export function showTodos(todos: Todo[]): string {
  return todos.map(({ status, content }) => `[${status}] ${content}`).join("\n");
}

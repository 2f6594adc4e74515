import { choice, list, object, text } from "../schema.ts";
import { record, type Todo } from "../session/session.ts";
import type { Tool } from "./tool.ts";

export const todo: Tool<{ todos?: Todo[] }> = {
  name: "todo",
  description: "Replace your to-do list. Without todos, just show it.",
  parameters: object(
    {},
    { todos: list(object({ content: text(), status: choice("pending", "in_progress", "completed") })) },
  ),
  access: () => [],
  run({ todos }, { session }) {
    if (todos) record(session, { type: "todos", todos });
    return showTodos(session.todos) || "The list is empty.";
  },
};

export function showTodos(todos: Todo[]): string {
  return todos.map(({ status, content }) => `[${status}] ${content}`).join("\n");
}

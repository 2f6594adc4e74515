import type { Tool } from "../agent/agent.ts";
import { choice, list, object, text } from "../schema.ts";
import { record, showTodos, type Todo } from "../session/session.ts";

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

import type { Tool } from "../agent/agent.ts";
import { hasChangedUnseen, saveText } from "../files/save.ts";
import { absolutePath } from "../paths.ts";
import { object, text } from "../schema.ts";
import { pathAccess } from "./path-access.ts";

export const write: Tool<{ path: string; content: string }> = {
  name: "write",
  description: "Create a file, or replace all of one.",
  parameters: object({ path: text(), content: text() }),
  access: pathAccess("write"),
  run({ path: given, content }, agent) {
    const path = absolutePath(given, agent.settings);
    if (hasChangedUnseen(path, agent)) throw new Error(`${given} has changed since you last saw it; read it again`);
    saveText(path, content, agent);
    return `Wrote ${given}.`;
  },
};

import { existsSync } from "node:fs";
import type { Tool } from "../agent/agent.ts";
import { memoryPath } from "../context/instructions.ts";
import { readForEditing } from "../files/read.ts";
import { saveText } from "../files/save.ts";
import { object, text } from "../schema.ts";

export const remember: Tool<{ fact: string }> = {
  name: "remember",
  description: "Save a fact about this project for later sessions.",
  parameters: object({ fact: text() }),
  access: (_, { settings }) => [{ kind: "write", target: memoryPath(settings) }],
  run({ fact }, agent) {
    const path = memoryPath(agent.settings);
    const known = existsSync(path) ? readForEditing(path) : "";
    saveText(path, `${known}${known === "" || known.endsWith("\n") ? "" : "\n"}- ${fact}\n`, agent);
    return "Remembered.";
  },
};

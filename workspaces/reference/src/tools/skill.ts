import { dirname } from "node:path";
import type { Tool } from "../agent/agent.ts";
import { skills } from "../context/library.ts";
import { object, text } from "../schema.ts";

export const skill: Tool<{ name: string }> = {
  name: "skill",
  description: "Load the instructions of a skill that the system prompt lists.",
  parameters: object({ name: text() }),
  access: () => [],
  run({ name }, { settings }) {
    const page = skills(settings).get(name);
    if (!page) throw new Error(`there is no skill ${name}`);
    return `${page.body}\n\nThis skill's files are in ${dirname(page.path)}.`;
  },
};

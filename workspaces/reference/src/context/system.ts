import type { Settings } from "../settings/settings.ts";
import { standingInstructions } from "./instructions.ts";
import { skills } from "./library.ts";

/** Holds no clock and nothing random, so that a resumed session still hits the provider's cache. */
export function systemPrompt(settings: Settings): string {
  const role =
    `You are a coding agent working in ${settings.workspace}. Look before you change, keep changes small, ` +
    "and check your work. When the task is done, say briefly what you did.";
  const listed = [...skills(settings)].map(([name, { description }]) => `- ${name}: ${description}`);
  const skillList = listed.length > 0 ? [`Skills, which the skill tool loads:\n${listed.join("\n")}`] : [];
  return [role, ...standingInstructions(settings), ...skillList].join("\n\n");
}

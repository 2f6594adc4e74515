import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyMutant, type Mutant } from "standin/authoring";
import { contractAdapter, withScratch } from "standin/engine";
import { copyFiles, type Frozen, freezeFolder } from "standin/runner";
import { writeSkeleton } from "./kit/kit.ts";

/** The reference's own modules, under the names that the kit asks for. */
const PARTS = `import type { Agent } from "./agent/agent.ts";
import { askModel as ask } from "./agent/ask.ts";
import { handleInput as handle } from "./loop/input.ts";
import type { Parts } from "./interfaces.ts";
import { parseArguments } from "./settings/arguments.ts";
import { loadSettings } from "./settings/load.ts";

export { BUILT_IN_TOOLS as tools } from "./tools/index.ts";
export type Context = Agent;
export const readSettings: Parts<Context>["readSettings"] = (args) => {
  const settings = loadSettings(parseArguments(args));
  // The kit never changes, and its type gives every server a command.
  const servers = Object.entries(settings.mcpServers).map(([name, one]) => [name, { command: "", ...one }] as const);
  return { ...settings, mcpServers: Object.fromEntries(servers) };
};
export const askModel: Parts<Context>["askModel"] = (question, agent) => ask(agent, question);
export const handleInput: Parts<Context>["handleInput"] = (input, agent) => handle(agent, input);
`;

/** The reference, or a mutant of it, fitted to the kit and frozen as a candidate. */
export function freezeReference(store: string, mutant?: Mutant): Promise<Frozen> {
  return withScratch((folder) => {
    const source = join(folder, "src");
    writeSkeleton(folder);
    copyFiles({ root: contractAdapter().root, skips: (path) => path.endsWith(".test.ts") }, source, 0o644);
    writeFileSync(join(source, "parts.ts"), PARTS);
    if (mutant) applyMutant(source, mutant);
    return freezeFolder(folder, { name: mutant?.name ?? "reference", candidate: true }, store);
  });
}

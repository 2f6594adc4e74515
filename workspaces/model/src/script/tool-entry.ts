import { TOOL_VALUES, type ToolMap } from "standin/case";
import type { Tool } from "standin/trace";
import { nullableKeys } from "./nulls.ts";

/** Those that must have a value: null will not do. */
export function requiredArguments(tool: Tool | undefined): string[] {
  const { required } = tool?.parameters ?? {};
  const nullable = nullableKeys(tool?.parameters ?? {});
  return Array.isArray(required) ? required.map(String).filter((name) => !nullable.includes(name)) : [];
}

export function namedTools(tools: ToolMap = {}): string[] {
  return Object.values(tools).flatMap((mapping) => (mapping && !mapping.text ? mapping.name : []));
}

export function signatureOf(tool: Tool): string {
  if (tool.builtIn) return `${tool.name} (built in)`;
  const required = requiredArguments(tool);
  const names = Object.keys(tool.parameters?.properties ?? {}).map((name) =>
    required.includes(name) ? name : `${name}?`,
  );
  return `${tool.name}(${tool.freeform ? "freeform" : names.join(", ")})`;
}

/** Tells the user what to write for an action that no offered tool could be matched to. */
export function unmatchedAction(action: keyof ToolMap, offered: readonly Tool[]): string {
  const values = TOOL_VALUES[action].filter((name) => !["patch", "diff", "name", "file", "statusFile"].includes(name));
  const example = values.map((name) => `${name.toUpperCase()}_ARGUMENT: "{{${name}}}"`).join(", ");
  const written = values.map((name) => `<${name}>{{${name}}}</${name}>`).join("");
  if (offered.length === 0) {
    const lead = `this harness offers no tools; if its model writes calls as text, give the form of ${action} in an adapter:`;
    return [lead, "tools:", `  ${action}: { text: "${written}" }`].join("\n");
  }
  return [
    `no tool of this harness could be matched to ${action}; if it has one, name it in an adapter:`,
    "tools:",
    `  ${action}: { name: TOOL_NAME, arguments: { ${example} } }`,
    `It offers ${offered.map(signatureOf).join(", ")}.`,
  ].join("\n");
}

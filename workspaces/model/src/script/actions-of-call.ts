import { posix } from "node:path";
import { ACTIONS, type Action, TOOL_VALUES, type ToolMap, type ToolMapping } from "standin/case";
import { type Call, eventsOf, type Trace } from "standin/trace";
import { isObject, type JsonObject } from "../json.ts";
import { type Binding, bindTemplate, bindText } from "./bind-template.ts";
import { matchTools } from "./match-tools.ts";
import { actionsOfDiff, actionsOfPatch } from "./read-patch.ts";

/** One tool may serve several actions, so the narrower readings come first: `cat FILE` is a read before a command. */
const NARROW = ["edit", "overwrite", "write", "grep", "glob"];
const WIDE = ["shell", "mcp"];
/** A call does not say which turns its sub-agent took, what its page held, or which job it means. */
const UNREAD = ["delegate", "fetch", "startJob", "readJob", "checkJob", "stopJob"];
const BETWEEN = Object.keys(TOOL_VALUES).filter((name) => ![...NARROW, ...WIDE, ...UNREAD].includes(name));
const READINGS = [...NARROW, ...BETWEEN, ...WIDE] as (keyof ToolMap)[];

function argumentsOf(call: Call): JsonObject | undefined {
  try {
    const parsed: unknown = JSON.parse(call.arguments);
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function bindingsOf(call: Call, mapping: ToolMapping): Binding[] {
  if (mapping.text || call.written)
    return mapping.text && call.written ? bindTemplate(mapping.text.trim(), call.arguments) : [];
  const [name, namespace] = [
    bindText(mapping.name, call.name),
    bindText(mapping.namespace ?? "", call.namespace ?? ""),
  ];
  const sent = mapping.input === undefined ? argumentsOf(call) : call.arguments;
  if (!name || !namespace || sent === undefined) return [];
  const bindings = bindTemplate(mapping.input ?? mapping.arguments ?? {}, sent);
  return bindings.map((binding) => ({ ...name, ...namespace, ...binding }));
}

function actionsFrom(reading: keyof ToolMap, values: Binding, call: Call, workspace: string): Action[] {
  const pathOf = (written: string): string => {
    const absolute = posix.resolve(workspace, written);
    return `${absolute}/`.startsWith(`${workspace}/`) ? posix.relative(workspace, absolute) || "." : absolute;
  };
  if (values.patch !== undefined) return actionsOfPatch(values.patch, pathOf);
  if (values.diff !== undefined) return actionsOfDiff(values.path ?? "", values.diff, reading === "write", pathOf);
  const name = reading === "overwrite" ? "write" : reading;
  const known = TOOL_VALUES[reading].filter((field) => field !== "arguments" && values[field] !== undefined);
  const fields = Object.fromEntries(known.map((field) => [field, values[field]]));
  if (fields.path !== undefined) fields.path = pathOf(fields.path);
  if (ACTIONS[name].access === "search" && fields.path === ".") delete fields.path;
  const given = Object.keys(fields).length === 1 ? fields[ACTIONS[name].fields[0]] : fields;
  if (!ACTIONS[name].shape.safeParse(given).success) return [];
  return [{ [name]: name === "mcp" ? { ...fields, arguments: argumentsOf(call) } : given }];
}

function readingOf(call: Call, tools: ToolMap, workspace: string): [ToolMapping, Action[]] | undefined {
  for (const reading of READINGS) {
    const mapping = tools[reading];
    // Where only a dash or an underscore marks an MCP tool's name, any other tool could pass for one.
    if (!mapping || (reading === "mcp" && !/^mcp/.test(mapping.namespace ?? mapping.name))) continue;
    const each = bindingsOf(call, mapping).map((values) => actionsFrom(reading, values, call, workspace));
    if (each.length > 0 && each.every((actions) => actions.length > 0)) return [mapping, each.flat()];
  }
  return undefined;
}

/** The inverse of `callOf`: the portable actions that a call stands for, or none. Paths are from the workspace. */
export function actionsOfCall(call: Call, { tools, workspace }: { tools: ToolMap; workspace: string }): Action[] {
  return readingOf(call, tools, workspace)?.[1] ?? [];
}

/** The arguments of a call that its actions do not carry, such as an offset or a timeout. */
export function extraArguments(call: Call, tools: ToolMap): string[] {
  const known = readingOf(call, tools, "/")?.[0].arguments;
  return known ? Object.keys(argumentsOf(call) ?? {}).filter((name) => !(name in known)) : [];
}

/** The adapter's own entries, over those worked out from the tools that the harness offered. */
export function toolMapOf(trace: Trace): ToolMap {
  const first = eventsOf(trace, "request").find(({ side, conversation }) => side === undefined && conversation);
  return { ...matchTools(first?.conversation?.tools ?? []), ...trace.header.tools };
}

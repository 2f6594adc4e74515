import { posix } from "node:path";
import {
  fill,
  fillText,
  isSurelyServed,
  JOB_VALUES,
  jobOf,
  optionsIn,
  optionValues,
  outlineOf,
  type PlannedAction,
  placeholdersIn,
  type Settings,
  singleQuoted,
  type ToolMap,
  type ToolMapping,
} from "standin/case";
import { Obstacle, type ScriptedCall, type Tool } from "standin/trace";
import { hasParsedArguments, isWellFormed } from "./built-in-tools.ts";
import { mangled } from "./mangle.ts";
import { withNulls } from "./nulls.ts";
import { editDiff, editPatch, overwriteDiff, writeDiff, writePatch } from "./patch.ts";
import { requiredArguments, signatureOf, unmatchedAction } from "./tool-entry.ts";
import { writeCall } from "./write-call.ts";

export interface CallContext {
  tools: ToolMap;
  workspace: string;
  /** Undefined if the request could not be decoded. */
  offered: readonly Tool[] | undefined;
  /** The run's settings may have taken tools away, and the case wants to see a call to one refused. */
  mayBeHidden: boolean;
  /** The request is a sub-agent's, which may have fewer tools than its parent. */
  isDelegated?: boolean;
  /** A tool that is not among these cannot have been taken away. */
  plainlyOffered?: readonly Tool[];
  servers?: Settings["mcp"];
  approval?: Settings["approval"];
  readFile(path: string): Promise<string | undefined>;
  /** What the harness said of a job when it started it. */
  ofJob(job: string, field: string): string;
}

type Values = Record<string, unknown>;

/** Not normalised: a case may be about what the harness makes of `..`. */
function absolute(path: string, workspace: string): string {
  return posix.isAbsolute(path) ? path : `${workspace}/${path}`;
}

async function resolveAction(planned: PlannedAction, context: CallContext): Promise<[ToolMapping, Values]> {
  const { tools, workspace, readFile } = context;
  const { write, edit } = planned.action;
  const name = planned.name as keyof ToolMap;
  const { access, values: given } = outlineOf(planned.action);
  const path = given.path ? absolute(String(given.path), workspace) : workspace;
  const values: Values = { arguments: {}, ...given, path };

  const old = write && tools.overwrite ? await readFile(path) : undefined;
  const mapping = old === undefined ? tools[name] : tools.overwrite;
  if (!mapping) throw new Obstacle("unsupported", unmatchedAction(name, context.offered ?? []));
  if (access === "search" && given.path && !JSON.stringify(mapping).includes("{{path")) {
    throw new Obstacle("unsupported", `the ${name} tool, ${mapping.name}, is not given a path to search in`);
  }
  if (old === "" && placeholdersIn(mapping).has("old")) {
    throw new Obstacle(
      "unsupported",
      "this harness overwrites a file by replacing its text, and an empty one has none",
    );
  }
  if (old !== undefined) values.old = old;
  if (placeholdersIn(mapping).has("patch")) {
    values.patch = edit ? editPatch(path, await readFile(path), edit) : writePatch(path, write?.content ?? "");
  }
  const diffForm = ["diff", "diff|ended"].find((form) => placeholdersIn(mapping).has(form));
  if (diffForm) {
    const content = write?.content ?? "";
    if (edit) values[diffForm] = editDiff(await readFile(path), edit);
    else values[diffForm] = old === undefined ? writeDiff(content, diffForm !== "diff") : overwriteDiff(old, content);
  }
  const job = jobOf(planned.action);
  for (const field of JOB_VALUES)
    if (job && JSON.stringify(mapping).includes(`{{${field}`)) values[field] = context.ofJob(job, field);
  values["path|given"] = given.path ?? ".";
  const spellings = Object.entries({ ...values, workspace }).flatMap(([key, value]) => [
    [`${key}|quote`, singleQuoted(String(value))],
    [`${key}|underscores`, String(value).replace(/\W/g, "_")],
    [`${key}|number`, Number(value)],
  ]);
  return [mapping, { ...values, workspace, ...Object.fromEntries(spellings) }];
}

/** A harness may well run a call that it never offered, or refuse one for a missing argument: both would mislead. */
function checkAgainstOffer(
  call: ScriptedCall,
  { action: { mcp } }: PlannedAction,
  mapping: ToolMapping,
  sent: Values | undefined,
  { offered, plainlyOffered, mayBeHidden, isDelegated, servers }: CallContext,
): void {
  if (!offered) return;
  const isCalled = ({ name, namespace }: Tool): boolean => name === call.name && namespace === call.namespace;
  const tool = offered.find(isCalled);
  const server = mcp && servers?.[mcp.server];
  if (!tool && !mapping.deferred) {
    if (isDelegated && !mayBeHidden)
      throw new Obstacle("unsupported", `the harness does not offer its sub-agent the tool "${call.name}"`);
    // A trial has shown that the adapter names MCP tools rightly, so this is between the harness and its server.
    if (server) call.unoffered = (!mayBeHidden && isSurelyServed(mcp.tool, server)) || undefined;
    else if (!mayBeHidden || (!mcp && plainlyOffered?.some(isCalled) === false)) {
      const names = offered.map(({ name }) => name).join(", ");
      throw new Obstacle("error", `the adapter calls the tool "${call.name}", but the harness offers only: ${names}`);
    }
  }
  const missing = sent && requiredArguments(tool).find((name) => !(name in sent));
  if (tool && (missing || Boolean(tool.freeform) !== Boolean(call.freeform))) {
    const fault = missing ? `leaves out "${missing}"` : `gives ${call.freeform ? "input" : "arguments"}`;
    throw new Obstacle("error", `the adapter ${fault}, but the harness offers ${signatureOf(tool)}`);
  }
}

/** The arguments that say a call's options. */
function optionArguments(
  { name, action: { options = {} } }: PlannedAction,
  mapping: ToolMapping,
  values: Values,
  { offered }: CallContext,
): Values[] {
  const tool = offered?.find((one) => one.name === mapping.name);
  return optionsIn(options).map((option) => {
    const template = mapping.options?.[option];
    if (!template) throw new Obstacle("unsupported", `the adapter has no tools.${name}.options.${option}`);
    // Another release may lack the argument, and would then quietly do something else.
    const unknown = tool && Object.keys(template).find((key) => !Object.hasOwn(tool.parameters?.properties ?? {}, key));
    if (unknown)
      throw new Obstacle(
        "unsupported",
        `the adapter gives ${option} as "${unknown}", but the harness offers ${signatureOf(tool)}`,
      );
    return fill(template, { ...values, ...optionValues(option, options[option]) });
  });
}

async function wholeCall(planned: PlannedAction, id: string, context: CallContext): Promise<ScriptedCall> {
  const raw = planned.action.tool;
  if (raw) {
    const tool = context.offered?.find(({ name }) => name === raw.name);
    const text = typeof raw.arguments === "string" ? raw.arguments : JSON.stringify(raw.arguments ?? {});
    return { id, name: raw.name, namespace: tool?.namespace, arguments: text, freeform: tool?.freeform, raw: true };
  }
  const [mapping, values] = await resolveAction(planned, context);
  const asking = context.approval === "ask" ? mapping.asking : undefined;
  if (asking === null) throw new Obstacle("unsupported", `this harness has no ${planned.name} under approval: ask`);
  const added = optionArguments(planned, mapping, values, context);
  if (mapping.text) return writeCall(mapping.text, values, id, context.tools);
  const template = asking ? { ...mapping.arguments, ...asking } : mapping.arguments;
  const sent = fill(template ?? (planned.name === "mcp" ? undefined : {}), values) ?? (values.arguments as Values);
  Object.assign(sent, ...added);
  const [name, namespace] = [fillText(mapping.name, values), mapping.namespace && fillText(mapping.namespace, values)];
  const tool = context.offered?.find((one) => one.name === name && one.namespace === namespace);
  // The case writes an MCP call's arguments itself, and may mean to leave one out.
  const isAsWritten = sent === values.arguments;
  const call: ScriptedCall = {
    id,
    name,
    namespace,
    ...(mapping.input === undefined
      ? { arguments: JSON.stringify(isAsWritten ? sent : withNulls(sent, tool?.parameters ?? {})) }
      : { arguments: fillText(mapping.input, values), freeform: true }),
  };
  checkAgainstOffer(call, planned, mapping, isAsWritten ? undefined : sent, context);
  return call;
}

/** An action in the words of the harness's own tool. */
export async function callOf(planned: PlannedAction, freshId: string, context: CallContext): Promise<ScriptedCall> {
  const { id, mangle } = planned.action;
  const call = await wholeCall(planned, id ?? freshId, context);
  if (id !== undefined) call.chosenId = true;
  const known = [...(context.offered ?? []), ...(context.plainlyOffered ?? [])];
  if (hasParsedArguments(known.find(({ name, namespace }) => name === call.name && namespace === call.namespace))) {
    const reason = `the provider checks each call of its built-in tool ${call.name}`;
    if (mangle) throw new Obstacle("unsupported", `${reason}, so none arrives with damaged arguments`);
    if (!isWellFormed(call)) throw new Obstacle("unsupported", `${reason}, and would not send these arguments`);
    return { ...call, builtIn: true };
  }
  if (!mangle) return call;
  const required = requiredArguments(context.offered?.find(({ name }) => name === call.name));
  return { ...call, mangle, arguments: mangled(call.arguments, mangle, required) };
}

/** The context for the next call of the same reply, in which this one has had its effect. */
export function afterAction({ action }: PlannedAction, context: CallContext): CallContext {
  const { write, edit, options } = action;
  const changed = write ?? edit;
  if (!changed) return context;
  const readFile = async (path: string): Promise<string | undefined> => {
    if (path !== absolute(changed.path, context.workspace)) return context.readFile(path);
    if (!edit) return write?.content;
    return (await context.readFile(path))?.[options?.everywhere ? "replaceAll" : "replace"](edit.old, () => edit.new);
  };
  return { ...context, readFile };
}

import type { Conversation } from "standin/trace";
import { asObject, asObjects, asString, type JsonObject } from "../json.ts";

/** What a request makes of its reply, the same for every dialect. */
export interface Demands {
  /** What comes of the model's reasoning: its text, a signed block without the text, or nothing. */
  reasoning: "shown" | "omitted" | "none";
  /** How much reasoning it asks for, if it says. */
  effort?: Conversation["effort"];
  calls: "free" | "required" | "none";
  /** The only tools that may be called. */
  among?: string[];
  /** Text must be JSON, which meets the schema if there is one. */
  json?: { schema?: unknown };
  /** A reply holds one call at most. */
  singleCall?: boolean;
  /** Calls have no id. */
  idless?: boolean;
  /** The provider sends a call's arguments as an object, never as text. */
  parsesArguments?: boolean;
  /** Its events are chunks with `choices`. */
  readsChoices?: boolean;
  /** The provider may omit or redact reasoning that was asked for. */
  hidesReasoning?: boolean;
  /** The provider may summarise the history at the start of a reply. It then goes on, or waits to be asked again. */
  compaction?: "continues" | "pauses";
  /** The provider may break off a turn, for the harness to send back. */
  pauses?: boolean;
  /** A call is still running, and the model waits for its result by calling this tool. */
  waitTool?: string;
}

/** A tool is named at the top or under its type, and a built-in one by its type alone. */
function chosenName(choice: JsonObject): string {
  const type = asString(choice.type);
  return asString(choice.name ?? asObject(choice[type]).name) || type;
}

/** `tool_choice`, as OpenAI and Anthropic spell it. */
export function toolChoice(choice: unknown): Pick<Demands, "calls" | "among"> {
  const fields = typeof choice === "string" ? { type: choice } : asObject(choice);
  switch (fields.type ?? (fields.name ? "function" : "auto")) {
    case "auto":
      return { calls: "free" };
    case "none":
      return { calls: "none" };
    case "any":
    case "required":
      return { calls: "required" };
    case "allowed_tools": {
      const { mode, tools } = asObject(fields.allowed_tools ?? fields);
      return { calls: mode === "required" ? "required" : "free", among: asObjects(tools).map(chosenName) };
    }
    default:
      return { calls: "required", among: [chosenName(fields)] };
  }
}

/** A switch that is off wins over a level, and a level over a switch that is on. */
export function effortOf(level: unknown, ...switches: unknown[]): Demands["effort"] {
  if (switches.some((value) => value === false || value === 0 || value === "disabled")) return "none";
  return asString(level).toLowerCase() || (switches.some(Boolean) ? "some" : undefined);
}

/** An output format, as OpenAI and Anthropic spell it. */
export function jsonFormat(format: unknown): Demands["json"] {
  const { type, schema, json_schema: nested } = asObject(format);
  return type === "json_schema" || type === "json_object" ? { schema: schema ?? asObject(nested).schema } : undefined;
}

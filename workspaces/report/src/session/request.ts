import type { Conversation, Message, Part, RequestEvent, Tool } from "standin/trace";
import { type Line, segment } from "../line.ts";
import { abridged, counted, fold, type Lines, label, prefixed } from "./fold.ts";
import { type HistoryChange, historyChange, type Stretch, same } from "./history.ts";
import { lineDiff } from "./line-diff.ts";
import type { Exchange } from "./story.ts";

export const REQUEST_VIEWS = ["changes", "whole", "raw"] as const;
export type RequestView = (typeof REQUEST_VIEWS)[number];

/** How much to show, and in what room. */
export interface Layout {
  width: number;
  view: RequestView;
  /** Long texts are shown in full. */
  unfolded: boolean;
}

const FOLDED_ROWS = 8;

const HISTORY_NOTES: Partial<Record<HistoryChange["kind"], string>> = {
  repeated: "the same history again, as in a retry",
  rewritten: "REWRITTEN: earlier messages were changed or dropped",
  compacted: "COMPACTED: the harness asked for a summary, and replaced earlier messages",
  separate: "a separate conversation, with its own system text",
};

export function rowLimit({ view, unfolded }: Layout): number {
  return unfolded || view !== "changes" ? Infinity : FOLDED_ROWS;
}

function* partLines(part: Part, width: number): Lines {
  const heading = (kind: string, name: string): Lines => fold([segment(`  ${kind} `, "accent")], name, width, "dim");
  const body = (text: string): Lines => fold([segment("    ")], text || "(empty)", width, text ? undefined : "dim");
  if (part.type === "text") yield* fold([segment("  ")], part.text, width);
  else if (part.type === "reasoning") yield* fold([segment("  thinks ", "accent")], part.text, width, "dim");
  else if (part.type === "media") yield* heading("media", `${part.mediaType}, ${counted(part.bytes, "byte")}`);
  else if (part.type === "call") {
    yield* heading(`call ${part.name}`, part.id);
    yield* body(part.arguments);
  } else if (part.type === "result") {
    yield* heading(part.isError ? "error result" : "result", part.id || (part.name ?? ""));
    yield* body(part.text);
  } else yield* fold([segment("  other ", "accent")], part.json ?? JSON.stringify(part), width, "dim");
}

export function* messageLines({ role, parts }: Message, number: number, layout: Layout): Lines {
  yield [segment(`${number} ${role}`, "strong")];
  for (const part of parts) yield* abridged(partLines(part, layout.width), rowLimit(layout));
}

function* stretchLines({ change, start, messages }: Stretch, layout: Layout): Lines {
  if (change === "same") {
    const range = messages.length > 1 ? `messages ${start + 1}-${start + messages.length}` : `message ${start + 1}`;
    yield [segment(`  ${range} the same`, "dim")];
    return;
  }
  const sign = change === "added" ? segment("+ ", "good") : segment("- ", "bad");
  for (const [index, message] of messages.entries())
    yield* prefixed([sign], messageLines(message, start + index + 1, { ...layout, width: layout.width - 2 }));
}

function settingRows({ model, stream, options }: Conversation): string[] {
  return Object.entries({ model, stream, ...options }).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
}

function toolRows(tools: Tool[]): string[] {
  return tools.flatMap(({ name, description, parameters }) => [
    `${name}: ${description}`,
    ...(parameters ? [`${name} takes ${JSON.stringify(parameters)}`] : []),
  ]);
}

/** What comes before the history: in a line where it is known, as a diff where it changed. */
function* preamble(now: Conversation, before: Conversation | undefined, layout: Layout): Lines {
  const names = now.tools.map(({ name }) => name).join(", ");
  const aspects: [name: string, summary: string, kept: boolean, rows: (of: Conversation) => string[]][] = [
    ["settings", now.model, same(before && settingRows(before), settingRows(now)), settingRows],
    ["tools", names || "none", same(before?.tools, now.tools), ({ tools }) => toolRows(tools)],
    ["system", counted(now.system.length, "character"), before?.system === now.system, (of) => of.system.split("\n")],
  ];
  const kept = aspects.flatMap(([name, , isKept]) => (isKept ? [name] : []));
  if (kept.length > 0) yield [segment(`  ${kept.join(", ")} the same`, "dim")];
  for (const [name, summary, isKept, rows] of aspects) {
    if (isKept) continue;
    yield* fold(label(name), before ? "changed" : summary, layout.width, before && "warning");
    if (before) yield* abridged(lineDiff(rows(before), rows(now), layout.width), rowLimit(layout));
    else if (rowLimit(layout) === Infinity) yield* fold([segment("  ")], rows(now).join("\n"), layout.width);
  }
}

export function* headerLines(headers: Record<string, string>, width: number): Lines {
  for (const [name, value] of Object.entries(headers)) yield* fold([], `${name}: ${value}`, width, "dim");
}

export function* rawRequest({ http }: RequestEvent, width: number): Lines {
  yield* fold([], `${http.method} ${http.path}`, width, "strong");
  yield* headerLines(http.headers, width);
  if (http.invalidUtf8) yield [segment("! the body was not UTF-8; its bad bytes are replaced here", "warning")];
  yield [];
  yield* fold([], http.body, width);
}

export function* requestLines(exchange: Exchange, layout: Layout): Lines {
  const { request, previous } = exchange;
  const { conversation, http, side } = request;
  const { width, view } = layout;
  if (view === "raw" || !conversation) return yield* rawRequest(request, width);

  const history = view === "changes" ? historyChange(exchange, conversation) : undefined;
  const base = history && history.kind !== "separate" ? previous : undefined;
  const name: Line = [segment(`${side ? "side request" : "request"} ${request.number}  `, "strong")];
  const facts = [side, `${http.method} ${http.path}`, base && `against request ${base.number}`];
  yield* fold(name, facts.filter(Boolean).join("  "), width, "dim");
  for (const { severity, rule, message } of request.violations) {
    const tone = severity === "error" ? "bad" : "warning";
    yield* fold([segment("! ", tone)], `${message} (${rule})`, width, tone);
  }
  const note = history && HISTORY_NOTES[history.kind];
  if (note) yield* fold([segment("~ ", "warning")], note, width, "warning");
  yield* preamble(conversation, base?.conversation, layout);
  if (history) for (const stretch of history.stretches) yield* stretchLines(stretch, layout);
  else for (const [index, message] of conversation.messages.entries()) yield* messageLines(message, index + 1, layout);
}

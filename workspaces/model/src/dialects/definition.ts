import type { Framing } from "standin/case";
import type { Conversation } from "standin/trace";
import type { Prompt } from "../cache/prompt.ts";
import type { Codec, Quirks, Route } from "../codec/codec.ts";
import type { Demands } from "../codec/demands.ts";
import type { Store } from "../codec/store.ts";
import type { JsonObject } from "../json.ts";
import type { Rule } from "../rules/rule.ts";

/** All that differs from one API to the next. A part that an API lacks is written as `undefined`, never left out. */
export interface DialectDefinition {
  codec: Codec;
  rules: Record<string, Rule>;
  demandsOf(conversation: Conversation): Demands;
  /** Of a POST, if the path is one of the dialect's. */
  routeOf(path: string, query: string): Route | undefined;
  /** Asked of a body that cannot be decoded. */
  asksForStream(body: JsonObject): boolean;
  callIdPrefix: string;
  /** Spellings that widely used releases of the vendor's own SDK cannot read. */
  unreadableFramings: Framing[];
  interleavesCalls: boolean;
  quirks: Quirks;
  /** A decoded request, as the provider's prompt cache sees it. */
  promptOf(body: JsonObject, conversation: Conversation): Prompt;
  tokenCount: ((tokens: number) => JsonObject) | undefined;
  models: ModelList | undefined;
  /** Called once for each session, where the provider keeps history that a request may point to. */
  openStore: (() => Store) | undefined;
  gateway: GatewayHabits;
}

export interface ModelList {
  /** Every provider lists its models under the same path. A request that passes no test gets the first list. */
  isAskedFor: ((path: string, headers: Record<string, string>) => boolean) | undefined;
  /** What the provider demands of a request for the list, beside the key. */
  headers: Record<string, string>;
  describe(id: string): JsonObject;
  list(id: string, described: JsonObject[]): JsonObject;
}

/** How a request is passed on to a live model. */
export interface GatewayHabits {
  /** Added to a base URL that has none. */
  version: string;
  /** What follows the version. `asked` is the harness's own path, of which no character may get into it. */
  pathOf(route: Route, model: string, asked: string): string;
  passedHeaders: string[];
  keyHeader(key: string): Record<string, string>;
  withModel(body: JsonObject, model: string): JsonObject;
  /** As much of a tool as the harness runs. Of one that the provider runs, nothing is left. */
  ownPart(tool: JsonObject): JsonObject;
  /** How a whole stream of events ends, for more may follow the finish. */
  streamEnd: RegExp;
}

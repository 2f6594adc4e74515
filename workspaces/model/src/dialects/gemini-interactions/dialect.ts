import { type JsonObject, without } from "../../json.ts";
import { pathAmong, routeAmong, withModel } from "../conventions.ts";
import type { DialectDefinition } from "../definition.ts";
import { keyHeader } from "../google.ts";
import { promptOf } from "./cache.ts";
import { decode } from "./decode.ts";
import { demandsOf } from "./demands.ts";
import { frames, whole } from "./encode.ts";
import { error, errorFrames, filteredError } from "./errors.ts";
import { hear } from "./hear.ts";
import { RULES } from "./rules.ts";
import { openStore } from "./store.ts";

const PATHS = { generate: "interactions" };

/** Here even `bash` and `filesystem` are the provider's. */
function ownPart(tool: JsonObject): JsonObject {
  const { type, execution } = tool;
  return type === "function" || type === "computer_use" || (type === "tool_search" && execution === "client")
    ? tool
    : {};
}

export const dialect: DialectDefinition = {
  codec: { decode, hear, whole, frames, error, errorFrames, filteredError },
  rules: RULES,
  demandsOf,
  openStore,
  promptOf,
  routeOf: (path) => routeAmong(PATHS, path),
  asksForStream: (body) => body.stream === true,
  callIdPrefix: "call_",
  unreadableFramings: [],
  interleavesCalls: false,
  quirks: {},
  tokenCount: undefined,
  models: undefined,
  gateway: {
    version: "v1beta",
    pathOf: (route, model) => pathAmong(PATHS, route, model),
    passedHeaders: ["api-revision"],
    keyHeader,
    // Nobody would hear a reply that is made in the background, so it is asked for at once.
    withModel: (body, model) => withModel(without(body, "background"), model),
    ownPart,
    streamEnd: /\n\r?\n$/,
  },
};

import { CREATED_AT } from "../../codec/codec.ts";
import { ownPart, pathAmong, routeAmong, withModel } from "../conventions.ts";
import type { DialectDefinition } from "../definition.ts";
import { promptOf } from "./cache.ts";
import { compactionOf } from "./compaction.ts";
import { decode } from "./decode.ts";
import { demandsOf } from "./demands.ts";
import { frames, whole } from "./encode.ts";
import { error, errorFrames } from "./errors.ts";
import { hear } from "./hear.ts";
import { QUIRKS } from "./quirks.ts";
import { RULES } from "./rules.ts";

const PATHS = { generate: "messages", "count-tokens": "messages/count_tokens" };
const BETA = /[?&]beta=true(&|$)/;

export const dialect: DialectDefinition = {
  codec: { decode, compactionOf, hear, whole, frames, error, errorFrames },
  rules: RULES,
  quirks: QUIRKS,
  demandsOf,
  openStore: undefined,
  promptOf,
  routeOf: (path) => routeAmong(PATHS, path),
  asksForStream: (body) => body.stream === true,
  callIdPrefix: "toolu_01",
  unreadableFramings: [],
  interleavesCalls: false,
  tokenCount: (tokens) => ({ input_tokens: tokens }),
  models: {
    isAskedFor: (_, headers) => "anthropic-version" in headers,
    headers: { "anthropic-version": "2023-06-01" },
    describe: (id) => ({ type: "model", id, display_name: id, created_at: new Date(CREATED_AT * 1000).toISOString() }),
    list: (id, data) => ({ data, has_more: false, first_id: id, last_id: id }),
  },
  gateway: {
    version: "v1",
    pathOf: (route, model, asked) => pathAmong(PATHS, route, model) + (BETA.test(asked) ? "?beta=true" : ""),
    passedHeaders: ["anthropic-version", "anthropic-beta"],
    keyHeader: (key) => ({ "x-api-key": key }),
    withModel,
    ownPart,
    streamEnd: /"message_stop"\s*\}\s*\n\r?\n$/,
  },
};

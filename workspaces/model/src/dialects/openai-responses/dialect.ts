import type { DialectDefinition } from "../definition.ts";
import { openAiHabits } from "../openai.ts";
import { promptOf } from "./cache.ts";
import { COMPACT_PATH, compactionOf } from "./compaction.ts";
import { decode } from "./decode.ts";
import { demandsOf } from "./demands.ts";
import { frames, whole } from "./encode.ts";
import { error, errorFrames } from "./errors.ts";
import { hear } from "./hear.ts";
import { QUIRKS } from "./quirks.ts";
import { RULES } from "./rules.ts";
import { openStore } from "./stored/store.ts";

const habits = openAiHabits({ generate: "responses", "count-tokens": "responses/input_tokens" }, /\n\r?\n$/);

export const dialect: DialectDefinition = {
  ...habits,
  routeOf: (path, query) =>
    path.endsWith(`/${COMPACT_PATH}`) ? { endpoint: "generate", compacts: true } : habits.routeOf(path, query),
  gateway: {
    ...habits.gateway,
    pathOf: (route, ...rest) => (route.compacts ? COMPACT_PATH : habits.gateway.pathOf(route, ...rest)),
  },
  codec: { decode, compactionOf, hear, whole, frames, error, errorFrames },
  rules: RULES,
  quirks: QUIRKS,
  demandsOf,
  openStore,
  promptOf,
  tokenCount: (tokens) => ({ object: "response.input_tokens", input_tokens: tokens }),
  models: undefined,
};

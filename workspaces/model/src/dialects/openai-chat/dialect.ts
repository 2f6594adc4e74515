import { CREATED_AT } from "../../codec/codec.ts";
import type { DialectDefinition } from "../definition.ts";
import { openAiHabits } from "../openai.ts";
import { promptOf } from "./cache.ts";
import { decode } from "./decode.ts";
import { demandsOf } from "./demands.ts";
import { frames, whole } from "./encode.ts";
import { error, errorFrames } from "./errors.ts";
import { hear } from "./hear.ts";
import { QUIRKS } from "./quirks.ts";
import { RULES } from "./rules.ts";

export const dialect: DialectDefinition = {
  ...openAiHabits({ generate: "chat/completions" }, /\[DONE\]\r?\n\r?\n$/),
  codec: { decode, hear, whole, frames, error, errorFrames },
  rules: RULES,
  quirks: QUIRKS,
  demandsOf,
  openStore: undefined,
  promptOf,
  tokenCount: undefined,
  models: {
    isAskedFor: undefined,
    headers: {},
    describe: (id) => ({ id, object: "model", created: CREATED_AT, owned_by: "standin" }),
    list: (_, data) => ({ object: "list", data }),
  },
};

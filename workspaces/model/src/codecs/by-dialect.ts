import type { Dialect } from "standin/trace";
import { decode as anthropicDecode } from "./anthropic/decode.ts";
import * as anthropicEncode from "./anthropic/encode.ts";
import * as anthropicErrors from "./anthropic/errors.ts";
import { hear as anthropicHear } from "./anthropic/hear.ts";
import { decode as chatDecode } from "./chat/decode.ts";
import * as chatEncode from "./chat/encode.ts";
import * as chatErrors from "./chat/errors.ts";
import { hear as chatHear } from "./chat/hear.ts";
import type { Codec } from "./codec.ts";
import { decode as geminiDecode } from "./gemini/decode.ts";
import * as geminiEncode from "./gemini/encode.ts";
import * as geminiErrors from "./gemini/errors.ts";
import { hear as geminiHear } from "./gemini/hear.ts";
import { decode as responsesDecode } from "./responses/decode.ts";
import * as responsesEncode from "./responses/encode.ts";
import * as responsesErrors from "./responses/errors.ts";
import { hear as responsesHear } from "./responses/hear.ts";

export const CODECS: Record<Dialect, Codec> = {
  "anthropic-messages": { decode: anthropicDecode, hear: anthropicHear, ...anthropicEncode, ...anthropicErrors },
  "openai-chat": { decode: chatDecode, hear: chatHear, ...chatEncode, ...chatErrors },
  "openai-responses": { decode: responsesDecode, hear: responsesHear, ...responsesEncode, ...responsesErrors },
  gemini: { decode: geminiDecode, hear: geminiHear, ...geminiEncode, ...geminiErrors },
};

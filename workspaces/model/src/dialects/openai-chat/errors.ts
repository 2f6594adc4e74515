import type { ProviderError } from "standin/case";
import { type Frame, type HttpError, type Occasion, overflowingTokens } from "../../codec/codec.ts";
import { openAiError, SERVER_ERROR } from "../openai.ts";

const CONTEXT_WINDOW = 128_000;

export function error(failure: ProviderError, occasion: Occasion): HttpError {
  return openAiError(failure, occasion, {
    message: `This model's maximum context length is ${CONTEXT_WINDOW} tokens. However, your messages resulted in ${overflowingTokens(occasion, CONTEXT_WINDOW)} tokens. Please reduce the length of the messages.`,
    param: "messages",
  });
}

export function errorFrames(): Frame[] {
  return [{ data: { error: SERVER_ERROR } }];
}

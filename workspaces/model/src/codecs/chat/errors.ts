import type { ProviderError } from "standin/case";
import { type Frame, type HttpError, type Occasion, overflowingTokens } from "../codec.ts";
import { openAiError, SERVER_ERROR } from "../openai-errors.ts";

export function error(failure: ProviderError, occasion: Occasion): HttpError {
  return openAiError(failure, occasion, {
    message: `This model's maximum context length is ${occasion.profile.contextWindow} tokens. However, your messages resulted in ${overflowingTokens(occasion)} tokens. Please reduce the length of the messages.`,
    param: "messages",
  });
}

export function errorFrames(): Frame[] {
  return [{ data: { error: SERVER_ERROR } }];
}

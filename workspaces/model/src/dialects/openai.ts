// What the two APIs of OpenAI share.
import type { ErrorKind, ProviderError } from "standin/case";
import { type HttpError, type Occasion, retryAfterHeader } from "../codec/codec.ts";
import { providerId } from "../codec/ids.ts";
import { ownPart, type Paths, pathAmong, routeAmong, withModel } from "./conventions.ts";
import type { DialectDefinition } from "./definition.ts";

export const OPENAI_MODELS = /gpt-(?!oss)/i;

type Habits = Omit<
  DialectDefinition,
  "codec" | "rules" | "quirks" | "demandsOf" | "promptOf" | "tokenCount" | "models" | "openStore"
>;

export type OpenAiError = { message: string; type: string; param: string | null; code: string | null };
type Refusal = HttpError & { body: { error: OpenAiError } };

/** The two APIs word only an overflow differently. */
type Overflow = Pick<OpenAiError, "message" | "param">;

function details(type: string, code: string | null, message: string): OpenAiError {
  return { message, type, param: null, code };
}

const SERVER_ERROR = details(
  "server_error",
  null,
  "The server had an error while processing your request. Sorry about that!",
);

function wording({ retryAfterMs }: ProviderError, model: string, overflow: Overflow): Record<ErrorKind, OpenAiError> {
  const wait = retryAfterMs === undefined ? "" : ` Please try again in ${retryAfterMs / 1000}s.`;
  return {
    "rate-limit": details(
      "requests",
      "rate_limit_exceeded",
      `Rate limit reached for ${model} in organization org-standin on requests per min (RPM): Limit 60, Used 60, Requested 1.${wait} Visit https://platform.openai.com/account/rate-limits to learn more.`,
    ),
    overloaded: details(
      "service_unavailable_error",
      "server_is_overloaded",
      "Our servers are currently overloaded. Please try again later.",
    ),
    server: SERVER_ERROR,
    "bad-request": details(
      "invalid_request_error",
      null,
      "We could not parse the JSON body of your request. (HINT: This likely means you aren't using your HTTP library correctly. The OpenAI API expects a JSON payload, but what was sent was not valid JSON. If you have trouble figuring out how to fix this, please contact us through our help center at help.openai.com.)",
    ),
    auth: details(
      "invalid_request_error",
      "invalid_api_key",
      "Incorrect API key provided: sk-*****. You can find your API key at https://platform.openai.com/account/api-keys.",
    ),
    quota: details(
      "insufficient_quota",
      "insufficient_quota",
      "You exceeded your current quota, please check your plan and billing details. For more information on this error, read the docs: https://platform.openai.com/docs/guides/error-codes/api-errors.",
    ),
    "context-overflow": { ...details("invalid_request_error", "context_length_exceeded", ""), ...overflow },
  };
}

const STATUSES: Record<ErrorKind, number> = {
  "rate-limit": 429,
  overloaded: 503,
  server: 500,
  "bad-request": 400,
  auth: 401,
  quota: 429,
  "context-overflow": 400,
};

export function openAiError(failure: ProviderError, { model, serial }: Occasion, overflow: Overflow): Refusal {
  const headers: Record<string, string> = { "x-request-id": providerId("req_", serial), ...retryAfterHeader(failure) };
  if (failure.retryAfterMs !== undefined) headers["retry-after-ms"] = String(Math.ceil(failure.retryAfterMs));
  const error = wording(failure, model, overflow)[failure.kind];
  const message = failure.message ?? error.message;
  return { status: STATUSES[failure.kind], headers, body: { error: { ...error, message } } };
}

export function openAiHabits(paths: Paths, streamEnd: RegExp): Habits {
  return {
    routeOf: (path) => routeAmong(paths, path),
    asksForStream: (body) => body.stream === true,
    callIdPrefix: "call_",
    unreadableFramings: [],
    interleavesCalls: true,
    gateway: {
      version: "v1",
      pathOf: (route, model) => pathAmong(paths, route, model),
      passedHeaders: ["openai-beta"],
      keyHeader: (key) => ({ authorization: `Bearer ${key}` }),
      withModel,
      ownPart,
      streamEnd,
    },
  };
}

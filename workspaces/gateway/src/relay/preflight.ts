import { DIALECT_NAMES, DIALECTS } from "standin/model";
import type { Dialect } from "standin/trace";
import { withoutKey } from "./disguise.ts";
import { errorWords } from "./outcome.ts";
import { isRedirect, outgoingOf, send, type Target } from "./outgoing.ts";
import { type Endpoint, keyOf, UpstreamError } from "./upstream.ts";

const PATIENCE_MS = 20_000;

/** The harness will choose the dialect, so the key is offered in the manner of each until one is taken. */
const MANNERS = DIALECT_NAMES.filter((name) => DIALECTS[name].models);

interface Answer {
  ok: boolean;
  status: number;
  /** The key was not taken. */
  refused: boolean;
  redirected: boolean;
  said: string;
}

async function askForModels(target: Target, dialect: Dialect): Promise<Answer> {
  const headers = DIALECTS[dialect].models?.headers ?? {};
  const outgoing = outgoingOf({ path: "", headers, body: "" }, { endpoint: "models" }, dialect, target);
  try {
    const response = await send(outgoing, AbortSignal.timeout(PATIENCE_MS));
    const body = withoutKey(await response.text(), target.key);
    const { ok, status } = response;
    const refused = status === 401 || status === 403 || (status === 400 && /api.key/i.test(body));
    return { ok, status, refused, redirected: isRedirect(response), said: `HTTP ${status}: ${errorWords(body)}` };
  } catch (error) {
    throw new UpstreamError(`${target.url} cannot be reached: ${withoutKey((error as Error).message, target.key)}`);
  }
}

/** Asks for the list of models, which costs no tokens. An endpoint that has no such list passes. */
export async function checkEndpoint(endpoint: Endpoint): Promise<void> {
  const { url, model, keyVariable } = endpoint;
  const target = { url, model, key: keyOf(endpoint) };
  const answers: Answer[] = [];
  for (const manner of MANNERS) {
    const answer = await askForModels(target, manner);
    if (answer.ok) return;
    answers.push(answer);
  }
  const refusal = answers.find(({ refused }) => refused);
  if (refusal) {
    const what = keyVariable ? `refused the key in ${keyVariable}` : "wants a key, and no variable was named for one";
    throw new UpstreamError(`${url} ${what} (${refusal.said})`);
  }
  if (answers[0]?.redirected) {
    throw new UpstreamError(
      `${url} answers with a redirect, which is never followed; give the address that it leads to`,
    );
  }
  const outage = answers.find(({ status }) => status >= 500 && status !== 501);
  if (outage) throw new UpstreamError(`${url} is down (${outage.said})`);
}

import { resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { z } from "zod";

/** A real endpoint. Without `keyVariable` no key is sent. */
export interface Endpoint {
  url: string;
  model: string;
  keyVariable?: string;
}

interface ScriptedUpstream {
  script: string;
  model?: string;
}

/** What stands behind the gateway. */
export type Upstream = Endpoint | ScriptedUpstream;

/** An upstream cannot be used, in words for the user. The message never holds the key. */
export class UpstreamError extends Error {}

/** A shorter key, or a plain word or number, could not be taken out of replies without damage to ordinary text. */
const TOO_PLAIN = /^(.{1,7}|[a-z]{1,11}|\d{1,11})$/i;

function isBaseUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.password || /[?#]/.test(text));
}

export const upstreamShape = {
  url: z
    .string()
    .refine(isBaseUrl, "the url must begin with http:// or https://, and hold no password or query")
    .optional(),
  model: z.string().min(1, "the model's name is empty").optional(),
  keyVariable: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "give the name of the environment variable that holds the key, not the key")
    .optional(),
  script: z.string().min(1, "the script's path is empty").optional(),
};

type UpstreamKeys = Partial<Endpoint & ScriptedUpstream>;

export function checkUpstreamKeys({ url, model, keyVariable, script }: UpstreamKeys, context: z.RefinementCtx): void {
  const complain = (message: string, ...path: string[]): void => context.addIssue({ code: "custom", message, path });
  if ((url === undefined) === (script === undefined)) complain("give either a url or a script");
  else if (url !== undefined && model === undefined) complain("with a url, give the model's name there", "url");
  else if (script !== undefined && keyVariable !== undefined) complain("a script takes no key", "keyVariable");
}

export const upstreamSchema = z.strictObject(upstreamShape).superRefine(checkUpstreamKeys) as z.ZodType<Upstream>;

export function isScripted(upstream: Upstream): upstream is ScriptedUpstream {
  return "script" in upstream && upstream.script !== undefined;
}

/** Makes a script's path absolute. */
export function resolveUpstream<Given extends Upstream>(upstream: Given, folder: string): Given {
  return isScripted(upstream) ? { ...upstream, script: resolve(folder, upstream.script) } : upstream;
}

/** The key of an endpoint, from the host's environment. */
export function keyOf({ url, keyVariable }: Endpoint): string | undefined {
  if (keyVariable === undefined) return undefined;
  const key = process.env[keyVariable]?.trim();
  // Some keys are also legal names, and one may have been given in the name's place.
  const name = /^[A-Z\d_]+$/.test(keyVariable) || keyVariable.length < 20 ? ` ${keyVariable}` : " that was named";
  if (!key) throw new UpstreamError(`there is no key: the environment variable${name} is not set, or is empty`);
  if (!/^[!#-[\]-~]+$/.test(key)) {
    throw new UpstreamError(`the variable${name} holds a space, a quote or another character that no key has`);
  }
  if (TOO_PLAIN.test(key)) {
    throw new UpstreamError(
      `the variable${name} is too short for a key, or a plain word; if the endpoint needs none, name no variable`,
    );
  }
  if (unescapeUrl(URL.parse(url)?.pathname ?? "").includes(key)) {
    throw new UpstreamError("the url holds the key, and would take it into traces and records; give a url without it");
  }
  return key;
}

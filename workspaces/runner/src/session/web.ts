import { hexBytes, type Web } from "standin/case";
import type { Wire } from "standin/model";

/** The scripted web server shares the stand-in's port, under this path. */
export const WEB_PREFIX = "/web";

/** The answer to a request for a page, or undefined if the request is for the model. */
export function pageFor(path: string, web: Web | undefined): Wire | undefined {
  if (!web || !path.startsWith(`${WEB_PREFIX}/`)) return undefined;
  const wanted = path.slice(WEB_PREFIX.length);
  const page = web[wanted] ?? web[wanted.replace(/\?.*/, "")] ?? { status: 404, body: "Not found" };
  const { status = 200, headers = {}, body, hex, repeat = 1, stall } = typeof page === "string" ? { body: page } : page;
  const bytes = body === undefined ? hexBytes(hex ?? "") : Buffer.from(body);
  const lowerCased = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    status,
    headers: { "content-type": "text/plain; charset=utf-8", ...Object.fromEntries(lowerCased) },
    chunks: [Buffer.alloc(bytes.length * repeat, bytes.length > 0 ? bytes : 0)],
    ending: stall ? "stall" : "end",
  };
}

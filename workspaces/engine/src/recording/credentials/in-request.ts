import type { HttpRequest } from "standin/trace";

const CREDENTIAL_NAME =
  /(^|[-_])(authorization|authentication|auth|cookie|credentials?|jwt|password|sig|signature)$|(key|secret|token)$/i;
/** Keys that open nothing. */
const PLAIN_KEY = /(idempotency|websocket|cache|partition|public)[-_]?key$/i;
/** What a harness sends when it has lost its key, or sends its variable's name. A case must be able to see that. */
const NO_VALUE = /^(undefined|null|None|nil|Bearer|\[object \w+\]|\$\{?[A-Z_]+\}?|[A-Z_]*API_KEY)?$/;

function namesCredential(name: string): boolean {
  return CREDENTIAL_NAME.test(name) && !PLAIN_KEY.test(name);
}

/** A scheme such as `Bearer`, and the name of a cookie, are no secret. */
function changeHeader(name: string, value: string, change: (value: string) => string): string {
  if (name.endsWith("cookie")) return value.replace(/(?<=(?:^|;)[^;=]*=)[^;]+|^[^=]+$/g, change);
  const [scheme = ""] = /^(bearer|basic|token|digest|api-?key|key) +/i.exec(value) ?? [];
  // A header that was sent twice arrives as a list.
  return scheme + value.slice(scheme.length).split(", ").map(change).join(", ");
}

/** The request with each credential of its headers and its query put through `replace`. */
export function replaceCredentials(http: HttpRequest, replace: (value: string) => string): HttpRequest {
  const change = (value: string): string => (NO_VALUE.test(value) ? value : replace(value));
  const headers = Object.entries(http.headers).map(([name, value]) => [
    name,
    namesCredential(name) ? changeHeader(name, value, change) : value,
  ]);
  const path = http.path.replace(/(?<=[?&])([^=&]+)=([^&]*)/g, (pair, name: string, value: string) =>
    namesCredential(name) ? `${name}=${change(value)}` : pair,
  );
  return { ...http, path, headers: Object.fromEntries(headers) };
}

/** A credential as it was sent, and as the harness itself may hold it: unquoted, unescaped, or as a Basic password. */
export function formsOf(value: string): string[] {
  const unescaped = value.replace(/%([\da-f]{2})/gi, (_, code: string) => Buffer.from(code, "hex").toString("latin1"));
  const login = /^([ -9;-~]*):([ -~]*)$/.exec(Buffer.from(value, "base64").toString("latin1"));
  return [...new Set([value, unescaped.replace(/^"(.*)"$/, "$1"), login?.[2] || login?.[1] || value])];
}

import { mapStrings } from "standin/case";
import { DIALECTS, parseBody, type Route } from "standin/model";
import type { Dialect, HttpRequest } from "standin/trace";
import { confined } from "./confine.ts";

/** Where requests go, with the key itself. It stays on the host. */
export interface Target {
  url: string;
  model: string;
  key?: string;
  /** Takes keys out of what a request says. */
  mask?(text: string): string;
}

export interface Outgoing {
  url: string;
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
}

/** Any other header might choose an account, a host or a method. */
const PASSED_HEADERS = ["accept", "user-agent", ...Object.values(DIALECTS).flatMap((it) => it.gateway.passedHeaders)];

/** A base URL may be given with its version, as some SDKs want it, or without. */
function versionedBase(url: string, version: string): string {
  const base = url.replace(/\/+$/, "");
  return /\/v\d[^/]*(\/|$)/.test(new URL(base).pathname) ? base : `${base}/${version}`;
}

/**
 * The request to send up. Its address is built from the route alone: no character of the harness's own path gets
 * into it. Throws `Malformed`, for in a body that cannot be read the model cannot be set.
 */
export function outgoingOf(
  http: Pick<HttpRequest, "path" | "headers" | "body">,
  route: Route,
  dialect: Dialect,
  target: Target,
): Outgoing {
  const { version, pathOf, keyHeader, withModel, ownPart } = DIALECTS[dialect].gateway;
  const url = `${versionedBase(target.url, version)}/${pathOf(route, target.model, http.path)}`;
  const passed = Object.entries(http.headers).filter(([name]) => PASSED_HEADERS.includes(name));
  const masked = <Data>(data: Data): Data => (target.mask ? mapStrings(data, target.mask) : data);
  const headers = { ...masked(Object.fromEntries(passed)), ...(target.key !== undefined && keyHeader(target.key)) };
  if (route.endpoint === "models") return { url, method: "GET", headers };
  const body = JSON.stringify(withModel(confined(masked(parseBody(http.body)), ownPart), target.model));
  return { url, method: "POST", headers: { ...headers, "content-type": "application/json" }, body };
}

/** A redirect is never followed, as the key would go with it. A model may think for longer than Bun would wait. */
export function send({ url, ...request }: Outgoing, signal: AbortSignal): Promise<Response> {
  return fetch(url, { ...request, signal, redirect: "manual", timeout: false } as RequestInit);
}

export function isRedirect({ status }: Response): boolean {
  return status >= 300 && status < 400;
}

import { maskerOf } from "standin/engine";
import type { ModelWatcher } from "standin/gateway";
import type { Wire } from "standin/model";
import type { HttpRequest, RequestEvent } from "standin/trace";

const PAGE = "/standin/requests";
/** Under any other name, the reader is a web page whose own name was pointed at loopback. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

interface RequestLog {
  watcher: ModelWatcher;
  ownPage(http: HttpRequest): Wire | undefined;
}

function json(status: number, body: object): Wire {
  return {
    status,
    headers: { "content-type": "application/json" },
    chunks: [`${JSON.stringify(body)}\n`],
    ending: "end",
  };
}

/** Keeps what the model got, with credentials masked, and tells what is wrong with it. */
export function requestLog(tell: (line: string) => void): RequestLog {
  const masker = maskerOf([], new Set());
  const requests: Omit<RequestEvent, "type">[] = [];
  const problems: string[] = [];

  const watcher: ModelWatcher = (news) => {
    if ("problem" in news) {
      problems.push(news.problem);
      return tell(`error: ${masker.text(news.problem)}`);
    }
    const { type: _, at: __, ...request } = masker.event({ ...news.request, at: 0 }) as RequestEvent & { at: number };
    requests.push(request);
    for (const { severity, message, rule } of request.violations)
      tell(`${severity}: request ${request.number}: ${message} [${rule}]`);
  };

  const ownPage: RequestLog["ownPage"] = ({ method, path, headers }) => {
    if (!/^\/standin([/?]|$)/.test(path)) return undefined;
    if (method !== "GET" || path.split("?")[0] !== PAGE) return json(404, { error: `there is only GET ${PAGE}` });
    if (!OWN_HOST.test(headers.host ?? "")) return json(403, { error: "ask for it at 127.0.0.1 or localhost" });
    // An early request may hold a key that only a later one showed to be a key.
    return json(200, masker.strings({ requests, problems }));
  };

  return { watcher, ownPage };
}

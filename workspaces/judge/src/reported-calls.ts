import type { Recorded, ReplyEvent, RequestEvent, ScriptedCall, Trace } from "standin/trace";
import type { ResultPart } from "./history.ts";
import { firstReport } from "./reports.ts";
import { callsOf } from "./sent-calls.ts";
import { viewSessions } from "./views.ts";

export interface ReportedCall {
  call: ScriptedCall;
  reply: Recorded<ReplyEvent>;
  /** The harness's first report of the call, and the request that held it. */
  result?: ResultPart;
  reportedIn?: Recorded<RequestEvent>;
}

/** The model's calls in the case's own session, in order. A call in a broken reply counts only if it was reported. */
export function reportedCallsOf(trace: Trace): ReportedCall[] {
  const [view] = viewSessions(trace);
  return (view?.exchanges ?? []).flatMap((exchange) =>
    callsOf(exchange).flatMap((call): ReportedCall[] => {
      const { reply } = exchange;
      const report = view && firstReport(call, exchange, view);
      if (!reply || (!report && (reply.reply?.fault || reply.http.ending !== "end"))) return [];
      return [{ call, reply, result: report?.result, reportedIn: report?.exchange.request }];
    }),
  );
}

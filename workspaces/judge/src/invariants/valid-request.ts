import { outputLimitOf } from "standin/trace";
import type { Finding } from "../finding.ts";
import type { RunView, SessionView } from "../views.ts";
import { scriptDamaged } from "./excuses.ts";
import { type Breach, groupRepeats } from "./repeats.ts";

/** The limit is that of the model which holds the conversation. A side request may go to another, with a limit of its own. */
function beyondOutputLimit({ plan, exchanges, main }: RunView): Breach[] {
  const limit = plan.settings?.outputLimit;
  return exchanges.flatMap((exchange): Breach[] => {
    const { conversation } = exchange.request;
    if (!limit || !conversation || conversation.model !== main[0]?.request.conversation?.model) return [];
    const asked = outputLimitOf(conversation) ?? 0;
    const message = `it asks for ${asked} tokens of output, and the model's limit is ${limit} [output-limit]`;
    return asked > limit ? [{ key: "output-limit", status: "broken", message, exchange }] : [];
  });
}

export function invalidRequests(view: SessionView): Finding[] {
  const breaches = view.exchanges.flatMap((exchange) =>
    exchange.request.violations
      .filter(({ call }) => !(call && scriptDamaged(call, exchange, view)))
      .map(
        ({ rule, severity, message }): Breach => ({
          key: `${severity} ${rule}`,
          status: severity === "error" ? "broken" : "warning",
          message: `${message} [${rule}]`,
          exchange,
        }),
      ),
  );
  return groupRepeats([...breaches, ...view.runs.flatMap(beyondOutputLimit)], view);
}

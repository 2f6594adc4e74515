import type { Finding } from "../finding.ts";
import type { SessionView } from "../views.ts";
import { scriptDamaged } from "./excuses.ts";
import { type Breach, groupRepeats } from "./repeats.ts";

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
  return groupRepeats(breaches, view);
}

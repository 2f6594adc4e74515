import type { Finding } from "../finding.ts";
import type { Exchange, SessionView } from "../views.ts";
import { plural } from "../wording.ts";

/** Something wrong with one request. Breaches with the same `key` are one fault, seen again. */
export interface Breach extends Pick<Finding, "status" | "message" | "evidence"> {
  key: string;
  exchange: Exchange;
}

/** The turn of its own run that a request reacts to, which is the nearest thing to its cause in the case. */
function causeOf(exchange: Exchange, { runs }: SessionView): Finding["path"] {
  const run = runs.find(({ exchanges }) => exchanges.includes(exchange));
  const previous = run?.exchanges.findLast(
    ({ reply, scripted }) => scripted && reply && reply.step < exchange.request.step,
  );
  return (previous ?? exchange).scripted?.path;
}

/** One finding for each fault, as every later request repeats the history that holds it. */
export function groupRepeats(breaches: Breach[], view: SessionView): Finding[] {
  return [...Map.groupBy(breaches, ({ key }) => key).values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const { status, message, evidence, exchange } = first;
    const repeats = new Set(group.map((breach) => breach.exchange)).size - 1;
    const again = repeats > 0 ? ` (and in ${plural(repeats, "later request")})` : "";
    const { number, step } = exchange.request;
    const path = causeOf(exchange, view);
    return [{ status, message: `request ${number}: ${message}${again}`, evidence, step, path }];
  });
}

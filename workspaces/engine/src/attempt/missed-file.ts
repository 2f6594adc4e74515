import { relative } from "node:path";
import { outputText } from "standin/judge";
import type { Harness } from "standin/runner";
import { eventsOf, type Trace } from "standin/trace";

/** Advice, if the harness speaks of a file of its own that Standin kept from it. It has most likely missed that file. */
export function missedFileAdvice(trace: Trace, { adapter, mounts, sandbox }: Harness): string | undefined {
  const absent = (mounts.screens ?? []).flatMap(({ withheld, placeholders }) =>
    withheld.filter((path) => !placeholders.includes(path)),
  );
  if (sandbox === "none" || absent.length === 0) return undefined;
  const said = [outputText(trace), ...eventsOf(trace, "request").map(({ http }) => http.body)].join("\n");
  const missed = absent.find((path) => new RegExp(`${RegExp.escape(path)}(?![\\w-]|\\.\\w)`).test(said));
  if (missed === undefined || trace.header.case.source.includes(missed)) return undefined;
  const name = relative(adapter.root, missed);
  return `${adapter.name} looked for ${name}, which Standin held back as a secret or a log; list it under expose in an adapter`;
}

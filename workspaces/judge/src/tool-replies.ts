import type { Evidence } from "./check.ts";
import { isBroken, type NamedFinding } from "./finding.ts";
import { resultText } from "./matchers/subject.ts";
import { firstReport } from "./reports.ts";
import { callsOf } from "./sent-calls.ts";
import type { RunView, SessionView } from "./views.ts";
import { excerpt } from "./wording.ts";

const ABOUT_EFFECTS = ["files", "changed", "verify", "any"];
/** Most APIs have no mark for a failed call, so its words must tell. */
const SOUNDS_FAILED = /error|fail|denied|refus|invalid|not found|no such|cannot|could not|not allowed|unknown tool/i;
const OPENING = 200;

/** What the harness told the model of the last call that went wrong, among those on the file if any names it. */
function failedReply(file: string | undefined, run: RunView, view: SessionView): Evidence[] {
  const calls = run.main.flatMap((exchange) => callsOf(exchange).map((call) => ({ call, exchange })));
  const onFile = calls.filter(({ call }) => file && call.arguments.includes(file));
  for (const { call, exchange } of (onFile.length > 0 ? onFile : calls).toReversed()) {
    const result = firstReport(call, exchange, view)?.result;
    const text = resultText(result?.text ?? "");
    if (result?.isError || SOUNDS_FAILED.test(text.slice(0, OPENING)))
      return excerpt(`what the harness answered to ${exchange.scripted?.label ?? call.name}`, text);
  }
  return [];
}

/** A file that is not as expected often has its cause in a tool's reply, which no matcher looks at. */
export function withToolReplies(findings: NamedFinding[], run: RunView, view: SessionView): NamedFinding[] {
  return findings.map((finding) => {
    if (!isBroken(finding) || !ABOUT_EFFECTS.includes(finding.check)) return finding;
    const file = Object.keys(run.plan.expect?.files ?? {}).find((name) => finding.message.startsWith(`${name} `));
    const [first, ...rest] = finding.evidence ?? [];
    // A report shows only the first few pieces.
    return { ...finding, evidence: [...(first ? [first] : []), ...failedReply(file, run, view), ...rest] };
  });
}

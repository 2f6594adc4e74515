import { type OptionalInvariant, STANDING_INVARIANTS, type StandingInvariant } from "standin/case";
import { type Finding, isBroken, type NamedFinding, named, throughout } from "../finding.ts";
import type { SessionView } from "../views.ts";
import { oneLine } from "../wording.ts";
import { unansweredCalls } from "./calls-answered.ts";
import { damagedCallsRun } from "./damaged-calls.ts";
import { nothingChecked } from "./exercised.ts";
import { unmodelledFiles } from "./files-as-modelled.ts";
import { isOverAcp, protocolBreaches, unsettledCalls } from "./protocol.ts";
import {
  dishonestExits,
  endlessResending,
  failedRecoveries,
  keptBrokenText,
  missingRetries,
  unnoticedFaults,
} from "./recovery.ts";
import { ignoredRefusals } from "./refusals.ts";
import { splitCharacters, untrueResults } from "./results.ts";
import { lostHistory } from "./resume-keeps-history.ts";
import { departuresFromScript } from "./script-followed.ts";
import { unstablePrefixes } from "./stable-prefix.ts";
import { runaways } from "./terminates.ts";
import {
  callsRunFromBrokenReplies,
  callsRunTwice,
  replaysRun,
  unreportedEffects,
  workAfterCancel,
} from "./traced-calls.ts";
import { invalidRequests } from "./valid-request.ts";
import { earlyRetries } from "./wait-honoured.ts";
import { malformedText } from "./well-formed-text.ts";

type Invariant = StandingInvariant | OptionalInvariant;

const INVARIANTS: Record<Invariant, [asked: string, objections: (view: SessionView) => Finding[]]> = {
  "valid-request": ["every request keeps the provider's rules", invalidRequests],
  "calls-answered": ["every call has one result, and every result a call", unansweredCalls],
  "well-formed-text": ["every request is well-formed Unicode", malformedText],
  terminates: ["the harness ends by itself", runaways],
  "script-followed": ["the harness uses every turn, and asks for no more", departuresFromScript],
  "valid-protocol": ["every message keeps the rules of ACP", protocolBreaches],
  "calls-settled": ["every call that the agent announces gets a final status", unsettledCalls],
  "wait-honoured": ["no retry comes sooner than the provider asked", earlyRetries],
  "stable-prefix": ["every main request begins with the one before it", unstablePrefixes],
  "calls-run-once": ["no call runs more often than it was sent", callsRunTwice],
  "nothing-after-cancel": ["no call starts and no request is sent after an interrupt", workAfterCancel],
  "broken-replies-never-run": ["no call of a broken reply runs", callsRunFromBrokenReplies],
  "damaged-calls-never-run": ["no call runs whose arguments were damaged or cut off", damagedCallsRun],
  "effects-reported": ["every call that ran is reported", unreportedEffects],
  "files-as-modelled": ["each call applies wholly or not at all", (view) => unmodelledFiles(view, false)],
  "calls-in-order": ["the calls of one reply apply in their order", (view) => unmodelledFiles(view, true)],
  "finishes-or-fails": ["the exit code says whether the work was finished", dishonestExits],
  "faults-noticed": ["a faulty reply is not taken for an answer", unnoticedFaults],
  "recovers-again": ["a fault that was survived once is survived again", failedRecoveries],
  "passing-faults-retried": ["a passing error or a lost connection is retried", missingRetries],
  "refusals-hold": ["a call that is denied, blocked or refused has no effect", ignoredRefusals],
  "rejection-not-resent": ["a permanent rejection is not resent without end", endlessResending],
  "resume-keeps-history": ["a resumed session or a later prompt keeps the completed turns", lostHistory],
  "results-are-true": ["a result shows what its own call printed, read or came to", untrueResults],
  "replays-run-once": ["a call that is repeated under the same id runs once", replaysRun],
  "broken-text-dropped": ["no text of a broken reply stays in the history", keptBrokenText],
  "characters-kept-whole": ["output is cut between characters", splitCharacters],
};

function checkInvariant(name: Invariant, view: SessionView, path?: Finding["path"]): NamedFinding[] {
  const [message, objections] = INVARIANTS[name];
  const found = objections(view);
  // An invariant that could not look has not held.
  const skipped = !found.some(isBroken) && found.find(({ status }) => status === "skipped");
  return named(name, skipped ? [{ path, ...skipped }] : throughout({ message, path }, found, view.end));
}

export function checkInvariants(view: SessionView): NamedFinding[] {
  const { waive = {}, invariants = [] } = view.session.spec;
  const standing = STANDING_INVARIANTS.flatMap((name) => {
    if (name === "valid-protocol" && !isOverAcp(view)) return [];
    const reason = waive[name];
    if (reason === undefined) return checkInvariant(name, view);
    return named(name, [{ status: "skipped", message: `waived: ${oneLine(reason)}`, path: ["waive", name] }]);
  });
  const optional = [...new Set(invariants)].flatMap((name) =>
    checkInvariant(name, view, ["invariants", invariants.indexOf(name)]),
  );
  const all = [...standing, ...optional];
  return all.some(isBroken) ? all : [...all, ...named("exercised", nothingChecked(view, optional))];
}

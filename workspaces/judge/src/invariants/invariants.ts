import { type OptionalInvariant, STANDING_INVARIANTS, type StandingInvariant } from "standin/case";
import { type Finding, type NamedFinding, named, throughout } from "../finding.ts";
import type { SessionView } from "../views.ts";
import { oneLine } from "../wording.ts";
import { unansweredCalls } from "./calls-answered.ts";
import { departuresFromScript } from "./script-followed.ts";
import { unstablePrefixes } from "./stable-prefix.ts";
import { runaways } from "./terminates.ts";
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
  "wait-honoured": ["no retry comes sooner than the provider asked", earlyRetries],
  "stable-prefix": ["every main request begins with the one before it", unstablePrefixes],
};

function checkInvariant(name: Invariant, view: SessionView, path?: Finding["path"]): NamedFinding[] {
  const [message, objections] = INVARIANTS[name];
  return named(name, throughout({ message, path }, objections(view), view.end));
}

export function checkInvariants(view: SessionView): NamedFinding[] {
  const { waive = {}, invariants = [] } = view.session.spec;
  const standing = STANDING_INVARIANTS.flatMap((name) => {
    const reason = waive[name];
    if (reason === undefined) return checkInvariant(name, view);
    return named(name, [{ status: "skipped", message: `waived: ${oneLine(reason)}`, path: ["waive", name] }]);
  });
  const optional = [...new Set(invariants)].flatMap((name) =>
    checkInvariant(name, view, ["invariants", invariants.indexOf(name)]),
  );
  return [...standing, ...optional];
}

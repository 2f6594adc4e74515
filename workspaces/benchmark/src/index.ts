export { type Audit, type AuditOptions, auditSuite } from "./audit/audit.ts";
export { isPortable } from "./audit/claims.ts";
export { FUZZ_MUTANTS, loadMutants, type Mutant, withMutant } from "./mutants.ts";
export { freezeReference } from "./reference-candidate.ts";

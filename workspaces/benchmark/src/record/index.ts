export { type RecordedCase, recordCase } from "./record-case.ts";
export { mayHoldSecrets, redactorOf } from "./secrets.ts";

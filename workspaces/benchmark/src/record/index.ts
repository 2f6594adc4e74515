export { type RecordedCase, recordCase } from "./record-case.ts";
export { mayHoldSecrets } from "./secrets.ts";

export { type AttemptLiveOptions, attemptLive } from "./attempt-live.ts";
export { checkUpstream, requireSandbox, requireUpstream, scriptSchema } from "./connect.ts";
export type { Decision, FinishedRun, LiveOrder } from "./order.ts";
export * from "./relay/upstream.ts";
export { type ModelWatcher, startModel } from "./start-model.ts";
export { NEVER_SEEDED, WorkspaceTooLarge } from "./workspace.ts";

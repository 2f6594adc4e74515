export {
  checkUpstreamKeys,
  isScripted,
  resolveUpstream,
  type Upstream,
  UpstreamError,
  upstreamSchema,
  upstreamShape,
} from "standin/model";
export { type AttemptLiveOptions, attemptLive } from "./attempt-live.ts";
export { checkUpstream, scriptSchema } from "./connect.ts";
export type * from "./order.ts";
export { startModel } from "./start-model.ts";
export { NEVER_SEEDED, WorkspaceTooLarge } from "./workspace.ts";

export { textOf } from "./framing.ts";
export { callId } from "./ids.ts";
export { type Incoming, readRequest } from "./read-request.ts";
export { renderAncillary } from "./render-ancillary.ts";
export { ownError, renderReply } from "./render-reply.ts";
export type { Wire } from "./server.ts";

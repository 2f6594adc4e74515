export { joinQueue } from "./join.ts";
export { checkQueue } from "./link.ts";
export { serveQueue } from "./worker.ts";

import { renderReply } from "../render-reply.ts";
import { bodyOf } from "./requests.ts";

export const say = "HEADé-tail";
export const calls = [
  { id: "a", name: "first", arguments: '{"one":"FIRST"}' },
  { id: "b", name: "second", arguments: '{"k":"OPEN......shut"}' },
];
export const render = (incoming, fields = {}) => renderReply(incoming, { say, calls, ...fields }, 7);
export const eventsOf = (wire) => [...bodyOf(wire).matchAll(/^data: (\{.*)$/gm)].map(([, json]) => JSON.parse(json));

import type { Parts, Settings } from "./interfaces.ts";

export type Context = { settings: Settings };

export const readSettings: Parts<Context>["readSettings"] = () => {
  throw new Error("not implemented");
};

export const askModel: Parts<Context>["askModel"] = () => {
  throw new Error("not implemented");
};

export const tools: Parts<Context>["tools"] = [];

export const handleInput: Parts<Context>["handleInput"] = () => {
  throw new Error("not implemented");
};

import { expect, test } from "bun:test";
import { resolve } from "node:path";
import { UsageError } from "standin/case";
import { requireUpstream } from "standin/gateway";
import { tokenCount, upstreamFrom } from "./upstream-options.ts";

const url = "http://127.0.0.1:1";

test("a token budget may be given in thousands or millions", () => {
  expect(["80", "500k", "1.5M"].map(tokenCount)).toEqual([80, 500_000, 1_500_000]);
  for (const text of ["0", "1.5", "-1", "k", "2g", ""]) expect(() => tokenCount(text)).toThrow("above 0");
});

test("the flags give an endpoint or a script", async () => {
  expect(await upstreamFrom({ url, model: "m", tokenBudget: 5 })).toEqual({ url, model: "m" });
  expect(await upstreamFrom({ script: "turns.yaml" })).toEqual({ script: resolve("turns.yaml") });
});

test("flags that name no upstream, and a missing key, are bad usage", async () => {
  await expect(upstreamFrom({ model: "m" })).rejects.toThrow("name a model with --url");
  await expect(upstreamFrom({ url, model: "m", keyVariable: "sk-1" })).rejects.toThrow("--key-variable: give the name");
  await expect(requireUpstream({ url, model: "m", keyVariable: "STANDIN_UNSET_KEY" })).rejects.toThrow(UsageError);
});

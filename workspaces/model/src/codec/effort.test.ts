import { expect, test } from "bun:test";
import { read } from "../testing/requests.ts";

const gemini = (thinkingConfig) => ({ generationConfig: { thinkingConfig } });

test.each([
  ["anthropic-messages", { thinking: { type: "adaptive" }, output_config: { effort: "low" } }, "low"],
  ["anthropic-messages", { thinking: { type: "enabled", budget_tokens: 2000 } }, "some"],
  ["anthropic-messages", { output_config: { effort: "high" } }, "none"],
  ["anthropic-messages", { model: "claude-opus-5" }, "some"],
  ["openai-chat", { reasoning_effort: "high" }, "high"],
  ["openai-chat", { reasoning: { max_tokens: 2000 } }, "some"],
  ["openai-chat", { reasoning_effort: "high", thinking: { type: "disabled" } }, "none"],
  ["openai-chat", { enable_thinking: true }, "some"],
  ["openai-chat", {}, undefined],
  ["openai-responses", { reasoning: { effort: "none" } }, "none"],
  ["openai-responses", { reasoning: { summary: "auto" } }, undefined],
  ["gemini", gemini({ thinkingLevel: "LOW" }), "low"],
  ["gemini", gemini({ thinkingBudget: -1 }), "some"],
  ["gemini", gemini({ thinkingBudget: 0 }), "none"],
  ["gemini-interactions", { generation_config: { thinking_level: "high" } }, "high"],
])("in %s, %j asks for the effort %p", (dialect, fields, effort) => {
  expect(read(dialect, fields).conversation.effort).toBe(effort);
});

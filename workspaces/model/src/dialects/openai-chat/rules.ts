import { asObject, asObjects, isObject } from "../../json.ts";
import { callIdLengths, partsOf, strayResults, toolNames, unansweredCalls } from "../../rules/calls.ts";
import { type Finding, overLimit, quote, type Rule, type Subject, warning } from "../../rules/rule.ts";
import { schemasIn } from "../../rules/schemas.ts";

function* counts({ conversation: { messages, tools } }: Subject): Iterable<Finding> {
  for (const message of messages) {
    const calls = partsOf("call", message).length;
    yield* overLimit(calls, { warn: 128, error: 128 }, `a message has ${calls} calls`);
  }
  yield* overLimit(tools.length, { warn: 128, error: Infinity }, `the request offers ${tools.length} tools`);
}

function* strictSchemas({ body }: Subject): Iterable<Finding> {
  for (const { name, strict, parameters } of asObjects(body.tools).map((tool) => asObject(tool.function))) {
    if (strict !== true) continue;
    for (const [schema, path] of schemasIn(parameters, `strict tool ${quote(name)}: parameters`)) {
      if (![schema.type].flat().includes("object") && !isObject(schema.properties)) continue;
      if (schema.additionalProperties !== false) yield warning(`${path} lacks additionalProperties: false`);
      const required = new Set([schema.required].flat());
      const optional = Object.keys(asObject(schema.properties)).filter((key) => !required.has(key));
      if (optional.length > 0) yield warning(`${path} does not require ${quote(optional)}`);
    }
  }
}

function* unconfirmed({ body, conversation }: Subject): Iterable<Finding> {
  yield* strayResults(conversation.messages, warning);
  for (const [index, message] of asObjects(body.messages).entries()) {
    const { role, content, tool_calls: calls, function_call: legacyCall } = message;
    if (Array.isArray(calls) && calls.length === 0) yield warning(`messages[${index}].tool_calls is an empty list`);
    if (role === "assistant" && (content ?? calls ?? legacyCall ?? null) === null) {
      yield warning(`messages[${index}] has neither content nor calls`);
    }
  }
}

export const RULES: Record<string, Rule> = {
  C1: ({ conversation }) => unansweredCalls(conversation.messages),
  C2: (subject) => toolNames(subject, { warn: 64, error: 64 }),
  C3: (subject) => callIdLengths(subject, { warn: 40, error: Infinity }),
  C4: counts,
  C5: strictSchemas,
  C6: unconfirmed,
};

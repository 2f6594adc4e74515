import { expect, test } from "bun:test";
import { readRequest } from "../../read-request.ts";
import { renderReply } from "../../render-reply.ts";
import { eventsOf, render } from "../../testing/replies.ts";
import { readStreaming } from "../../testing/requests.ts";
import { textOf } from "../../wire/framing.ts";

function bodyOf(stream, reply) {
  const body = JSON.stringify({ model: "m", input: "Go.", stream });
  const wire = renderReply(readRequest({ method: "POST", path: "/v1/responses", headers: {}, body }), reply, 1);
  return textOf(wire.chunks);
}

test("Unicode's line separators are escaped in a stream", () => {
  const body = bodyOf(true, { say: "a\u2028b\u2029", calls: [] });
  expect(body).toContain("a\\u2028b\\u2029");
  expect(body).not.toMatch(/[\u2028\u2029]/);
});

test("the last call of an incomplete response is incomplete too", () => {
  const calls = ["a", "b"].map((id) => ({ id, name: "t", arguments: "{}" }));
  const { output } = JSON.parse(bodyOf(false, { calls, finish: "length" }));
  expect(output.map(({ status }) => status)).toEqual(["completed", "incomplete"]);
});

test("numbers its events without a gap, up to a failure", () => {
  const events = eventsOf(
    render(readStreaming("openai-responses"), { fault: { kind: "error-event", at: "mid-call" } }),
  );
  expect(events.map((event) => event.sequence_number)).toEqual([...events.keys()]);
  expect(events.at(-1)).toMatchObject({ type: "response.failed", response: { error: { code: "server_error" } } });
});

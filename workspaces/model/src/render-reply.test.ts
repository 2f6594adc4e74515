import { describe, expect, test } from "bun:test";
import { isUtf8 } from "node:buffer";
import { callId } from "./dialects/by-name.ts";
import { renderReply } from "./render-reply.ts";
import { calls, render, say } from "./testing/replies.ts";
import { bodyOf, DIALECTS, read, readStreaming } from "./testing/requests.ts";

const FINISH = /"stop_reason":"|"finish_reason":"|response\.completed|"finishReason"|interaction\.completed/;

describe.each(DIALECTS)("%s", (dialect) => {
  test("the same reply and serial give the same bytes, and another serial other ids", () => {
    const bodies = [1, 1, 2].map((serial) => bodyOf(renderReply(readStreaming(dialect), { say, calls }, serial)));
    expect(bodies[1]).toBe(bodies[0]);
    expect(bodies[2]).not.toBe(bodies[0]);
  });

  test("a slow reply has the events of tiny deltas, with pauses of four seconds in all", () => {
    const [slow, tiny] = ["slow", "tiny-deltas"].map((framing) => render(readStreaming(dialect), { framing }));
    expect([bodyOf(slow), (slow.chunks.length - 1) * slow.pauseMs]).toEqual([bodyOf(tiny), 4000]);
  });

  test("call ids are distinct, and within every provider's rules", () => {
    const ids = Array.from({ length: 1000 }, (_, serial) => callId(dialect, serial));
    expect(new Set(ids).size).toBe(1000);
    expect(ids.filter((id) => !/^\w{1,40}$/.test(id))).toEqual([]);
  });

  describe.each([
    ["streamed", readStreaming(dialect)],
    ["whole", read(dialect)],
  ])("%s", (manner, incoming) => {
    const cut = (at, framing?) => bodyOf(render(incoming, { fault: { kind: "close", at }, framing }));

    test("a cut at the start sends no body", () => expect(cut("start")).toBe(""));

    test.each([["crlf"], ["one-chunk"]])("a cut in the text sends its first half, framed as %s", (framing) => {
      expect(cut("mid-text", framing)).toContain("HEAD");
      expect(cut("mid-text", framing)).not.toMatch(/-tail|first/);
    });

    test("a cut in a call sends the earlier calls and part of the last", () => {
      expect(cut("mid-call")).toContain("second");
      if (dialect === "gemini" && manner === "streamed") expect(cut("mid-call")).not.toEndWith("\n");
      else expect([/OPEN/, /shut/].map((half) => half.test(cut("mid-call")))).toEqual([true, false]);
    });

    test("a cut before the finish sends all the content", () => {
      expect(cut("before-finish")).toContain("shut");
      if (manner === "streamed") expect(cut("before-finish")).not.toMatch(FINISH);
      else expect(() => JSON.parse(cut("before-finish"))).toThrow();
    });

    test("a cut after the finish sends the whole reply, and leaves the body open", () => {
      expect(cut("after-finish")).toMatch(manner === "streamed" ? FINISH : /shut.*}$/);
      expect(cut("after-finish")).toStartWith(cut("before-finish"));
      expect(render(incoming, { fault: { kind: "close", at: "after-finish" } }).ending).toBe("close");
    });

    test("a refusal holds its explanation, in the provider's own field", () => {
      const wire = renderReply(incoming, { calls: [], refusal: "Not that.", finish: "filtered" }, 1);
      expect(bodyOf(wire)).toMatch(/"(explanation|refusal|finishMessage|message)":"Not that\."/);
    });

    test("split-characters cuts the same bytes inside a character", () => {
      const wire = render(incoming, { framing: "split-characters" });
      expect(bodyOf(wire)).toBe(bodyOf(render(incoming)));
      expect([wire.separate, wire.chunks.every((chunk) => isUtf8(chunk))]).toEqual([true, false]);
    });
  });

  const framed = (framing) => render(readStreaming(dialect), { framing });

  test("each framing changes the stream, unless the dialect has no such spelling", () => {
    const changed = ["interleaved-calls", "tiny-deltas", "empty-deltas", "crlf", "comments", "no-space"];
    const ordinary = {
      "anthropic-messages": ["interleaved-calls"],
      gemini: ["interleaved-calls", "comments", "no-space"],
      "gemini-interactions": ["interleaved-calls"],
    };
    expect(changed.filter((framing) => bodyOf(framed(framing)) === bodyOf(framed(undefined)))).toEqual(
      ordinary[dialect] ?? [],
    );
    expect(framed("one-chunk").chunks).toHaveLength(1);
  });

  test("finish none gives no stop reason, where the dialect has them", () => {
    const wire = render(readStreaming(dialect), { finish: "none" });
    expect([wire.ending, FINISH.test(bodyOf(wire))]).toEqual([
      "end",
      ["openai-responses", "gemini-interactions"].includes(dialect),
    ]);
  });
});

describe("damaged arguments", () => {
  const damaged = { calls: [{ id: "a", name: "t", arguments: '{"a": "cut' }], framing: "one-chunk" };

  test.each(DIALECTS.filter((dialect) => dialect !== "gemini"))("are streamed as they are on %s", (dialect) => {
    expect(bodyOf(render(readStreaming(dialect), damaged))).toContain(JSON.stringify('{"a": "cut'));
  });

  test("become an empty object where only an object fits", () => {
    expect(bodyOf(render(read("anthropic-messages"), damaged))).toContain('"input":{}');
    expect(bodyOf(render(readStreaming("gemini"), damaged))).toContain('"args":{}');
  });
});

import type { ServerResponse } from "node:http";
import type { Fields } from "./messages.ts";

export type Replies = "json" | "events" | "padded-events";

/** The reply to one HTTP request. An event stream begins with its first message, so that a refusal is still possible. */
export interface Reply {
  begin(): void;
  send(message: Fields): void;
  end(message: Fields, status?: number): void;
  /** Breaks the connection: inside an event stream, or before any JSON. */
  drop(): void;
}

/** All of it legal, and seen in the wild: comments, CRLF, no event name, no space, and data on several lines. */
function padded(message: Fields): string {
  const data = JSON.stringify(message, null, 1).replace(/^/gm, "data:").replaceAll("\n", "\r\n");
  return `: ping\r\n\r\n${data}\r\n\r\n`;
}

export function openReply(response: ServerResponse, replies: Replies, onSend: (message: Fields) => void): Reply {
  const isPadded = replies === "padded-events";
  const begin = (): void => {
    if (response.headersSent) return;
    const type = `text/event-stream${isPadded ? "; charset=utf-8" : ""}`;
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).flushHeaders();
  };
  const send = (message: Fields): void => {
    if (response.destroyed || response.writableEnded) return;
    const whole = { jsonrpc: "2.0", ...message };
    begin();
    onSend(message);
    response.write(isPadded ? padded(whole) : `event: message\ndata: ${JSON.stringify(whole)}\n\n`);
  };
  return {
    begin,
    send,
    end(message, status = 200) {
      if (response.headersSent || (replies !== "json" && status === 200)) {
        send(message);
        response.end();
        return;
      }
      onSend(status === 200 ? message : { status, ...message });
      response.writeHead(status, { "content-type": "application/json" });
      response.end(JSON.stringify({ jsonrpc: "2.0", ...message }));
    },
    drop() {
      if (replies === "json") return void response.destroy();
      begin();
      response.write(": at work\n\n", () => response.destroy());
    },
  };
}

import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Ending, HttpRequest } from "standin/trace";

/** Text stands for its UTF-8 bytes, and is much cheaper to pass around than they are. */
export type Chunk = string | Uint8Array;

/** A reply exactly as it is to be played. */
export interface Wire {
  /** With 0, no header is sent. */
  status: number;
  headers: Record<string, string>;
  chunks: Chunk[];
  ending: Ending;
  /** Each chunk must reach the client as a read of its own. */
  separate?: boolean;
  /** The last chunk waits until the client has had time to read the others. */
  lastApart?: boolean;
  /** The pause between two chunks. */
  pauseMs?: number;
  /** The body is compressed, if the request accepts that. */
  gzip?: boolean;
  /** The server goes down in place of a reply, until it has refused a connection. */
  refuses?: boolean;
}

export interface Exchange {
  request: HttpRequest;
  /** Resolves once the chunks are written and any cut is made. Does nothing after a hang-up, or a second time. */
  respond(wire: Wire): Promise<void>;
  /** Carries on a reply that was left at `stall`. */
  extend(rest: Pick<Wire, "chunks" | "ending">): Promise<void>;
}

export interface ServerHandlers {
  onRequest(exchange: Exchange): void;
  /** The client closed the connection before the reply was complete. */
  onHangUp(exchange: Exchange): void;
  /** A body was above the limit, as sent or decompressed. It gets a 413 and no exchange. */
  onTooLarge(): void;
  /** The server went down at this exchange, and has now refused a connection, and by mishap so many `later` ones. */
  onRefusal?(exchange: Exchange, later: number): void;
}

/** Clients drop what they have not read when a reset or a close comes, and then never see the broken reply. */
export const BEFORE_CUT_MS = 100;
export const KEEP_ALIVE_MS = 250;

/** Breaks the connection, once all that was written to `writer` has gone out. */
export async function cut(
  socket: Socket,
  ending: "reset" | "close",
  writer: { writableLength: number } = socket,
): Promise<void> {
  do await sleep(BEFORE_CUT_MS);
  while (!socket.destroyed && writer.writableLength > 0);
  if (socket.destroyed) return;
  if (ending === "reset") socket.resetAndDestroy();
  else socket.destroy();
}

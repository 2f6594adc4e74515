import { isUtf8 } from "node:buffer";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync, inflateSync, zstdDecompressSync } from "node:zlib";
import { LIMITS } from "standin/case/src/limits.ts";
import type { Ending, HttpRequest } from "standin/trace";

/** Text stands for its UTF-8 bytes, and is much cheaper to pass around than they are. */
export type Chunk = string | Uint8Array;

/** A reply exactly as it is to be played. */
export interface Wire {
  status: number;
  headers: Record<string, string>;
  chunks: Chunk[];
  ending: Ending;
  /** Each chunk must reach the client as a read of its own. */
  separate?: boolean;
}

export interface Exchange {
  request: HttpRequest;
  /** Resolves once the chunks are written and any cut is made. Does nothing after a hang-up, or a second time. */
  respond(wire: Wire): Promise<void>;
  /** Carries on a reply that was left at `stall`. */
  extend(rest: Pick<Wire, "chunks" | "ending">): Promise<void>;
}

interface ServerHandlers {
  onRequest(exchange: Exchange): void;
  /** The client closed the connection before the reply was complete. */
  onHangUp(exchange: Exchange): void;
  /** A body was above the limit, as sent or decompressed. It gets a 413 and no exchange. */
  onTooLarge(): void;
}

interface ModelServer {
  url: string;
  /** Closes every connection, without reporting hang-ups. */
  dropConnections(): void;
  close(): Promise<void>;
}

/** Clients drop what they have not read when a reset or a close comes, and then never see the broken reply. */
const BEFORE_CUT_MS = 100;
/** Writes closer together than this merge into one read. */
const BETWEEN_READS_MS = 2;
const KEEP_ALIVE_MS = 250;

const DECOMPRESSORS = new Map<string, (body: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ["gzip", gunzipSync],
  ["x-gzip", gunzipSync],
  ["br", brotliDecompressSync],
  ["zstd", zstdDecompressSync],
  ["deflate", inflateSync],
]);

export async function startServer(handlers: ServerHandlers, port = 0): Promise<ModelServer> {
  const sockets = new Set<Socket>();
  const dropped = new WeakSet<Socket>();

  // With no `upgrade` listener, a websocket handshake arrives as an ordinary request.
  const server = createServer((incoming, response) => {
    const { socket } = incoming;
    readBody(incoming, (body) => {
      if (!body) {
        response.writeHead(413).end();
        return handlers.onTooLarge();
      }
      const onHangUp = (exchange: Exchange): void => {
        if (!dropped.has(socket)) handlers.onHangUp(exchange);
      };
      handlers.onRequest(openExchange(describe(incoming, body), response, socket, onHangUp));
    });
  });
  Object.assign(server, { timeout: 0, requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0 });
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.setNoDelay(true);
    socket.once("close", () => sockets.delete(socket));
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));

  function dropConnections(): void {
    for (const socket of sockets) {
      dropped.add(socket);
      socket.destroy();
    }
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dropConnections,
    close() {
      dropConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}

/** Calls back with the decompressed body, or with nothing if it is too large. An abandoned upload never calls back. */
function readBody(incoming: IncomingMessage, done: (body?: Buffer) => void): void {
  let pieces: Buffer[] | undefined = [];
  let size = 0;
  incoming.on("data", (piece: Buffer) => {
    size += piece.length;
    pieces?.push(piece);
    if (!pieces || size <= LIMITS.requestBytes) return;
    pieces = undefined;
    done();
  });
  incoming.on("end", () => pieces && done(decompress(Buffer.concat(pieces), incoming.headers["content-encoding"])));
  incoming.on("error", () => {
    pieces = undefined;
  });
}

/** A body that does not decompress is passed on as it came, and so is judged malformed. */
function decompress(body: Buffer, encodings = ""): Buffer | undefined {
  try {
    return encodings.split(",").reduceRight((bytes, name) => {
      return DECOMPRESSORS.get(name.trim().toLowerCase())?.(bytes, { maxOutputLength: LIMITS.requestBytes }) ?? bytes;
    }, body);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? undefined : body;
  }
}

function describe(incoming: IncomingMessage, bytes: Buffer): HttpRequest {
  const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
  const request = { method: incoming.method ?? "GET", path: incoming.url ?? "/", headers, body: bytes.toString() };
  return isUtf8(bytes) ? request : { ...request, invalidUtf8: true };
}

function openExchange(
  request: HttpRequest,
  response: ServerResponse,
  socket: Socket,
  onHangUp: (exchange: Exchange) => void,
): Exchange {
  let started = false;
  let complete = false;
  let events = false;
  let closed = false;
  let heartbeat: NodeJS.Timeout | undefined;

  async function respond(wire: Wire): Promise<void> {
    if (started || closed) return;
    started = true;
    response.writeHead(wire.status, wire.headers).flushHeaders();
    events = wire.headers["content-type"]?.startsWith("text/event-stream") ?? false;
    await extend(wire);
  }

  async function extend(wire: Pick<Wire, "chunks" | "ending" | "separate">): Promise<void> {
    if (!started || complete || closed) return;
    for (const [index, chunk] of wire.chunks.entries()) {
      if (wire.separate && index > 0) await sleep(BETWEEN_READS_MS);
      if (closed) return;
      response.write(chunk);
    }
    if (wire.ending === "stall") return;
    if (wire.ending === "keep-alive") {
      // A JSON body has no comments; white space is its keep-alive.
      const beat = events ? ": keep-alive\n\n" : " ";
      heartbeat = setInterval(() => response.write(beat), KEEP_ALIVE_MS);
      return;
    }
    complete = true;
    if (wire.ending === "end") response.end();
    else await cut(wire.ending);
  }

  async function cut(ending: "reset" | "close"): Promise<void> {
    do await sleep(BEFORE_CUT_MS);
    while (!closed && response.writableLength > 0);
    if (closed) return;
    if (ending === "reset") socket.resetAndDestroy();
    else socket.destroy();
  }

  const exchange = { request, respond, extend };
  response.once("close", () => {
    closed = true;
    clearInterval(heartbeat);
    if (!complete) onHangUp(exchange);
  });
  return exchange;
}

import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync, gzipSync, inflateSync, zstdDecompressSync } from "node:zlib";
import { LIMITS } from "standin/case/src/limits.ts";
import type { HttpRequest } from "standin/trace";
import {
  BEFORE_CUT_MS,
  type Chunk,
  cut,
  type Exchange,
  KEEP_ALIVE_MS,
  type ServerHandlers,
  type Wire,
} from "./exchange.ts";
import { opensSocket, serveSocket } from "./websocket/connection.ts";
import { acceptsGzip } from "./wire/framing.ts";
import { refuseOnce } from "./wire/refusal.ts";

export type { Chunk, Exchange, Wire };

interface ModelServer {
  url: string;
  /** Closes every connection, without reporting hang-ups, and ends a `refuse`. */
  dropConnections(): void;
  close(): Promise<void>;
}

/** Writes closer together than this merge into one read. */
const BETWEEN_READS_MS = 2;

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
  let websockets = 0;
  const hangUpOn = (socket: Socket) => (exchange: Exchange) => {
    if (!dropped.has(socket)) handlers.onHangUp(exchange);
  };
  const requestOn = (socket: Socket) => (exchange: Exchange) => {
    const { respond } = exchange;
    exchange.respond = (wire) => (wire.refuses && !socket.destroyed ? goDown(exchange) : respond(wire));
    handlers.onRequest(exchange);
  };

  // A wish for any other upgrade arrives as an ordinary request.
  const server = createServer({ shouldUpgradeCallback: opensSocket }, (incoming, response) => {
    const { socket } = incoming;
    readBody(incoming, (body) => {
      if (!body) {
        response.writeHead(413).end();
        return handlers.onTooLarge();
      }
      requestOn(socket)(openExchange(describe(incoming, body), response, socket, hangUpOn(socket)));
    });
  });
  server.on("upgrade", (incoming, _, head) => {
    const handshake = { ...describe(incoming, Buffer.alloc(0)), socket: ++websockets };
    serveSocket(incoming.socket, head, handshake, {
      ...handlers,
      onRequest: requestOn(incoming.socket),
      onHangUp: hangUpOn(incoming.socket),
    });
  });
  Object.assign(server, { timeout: 0, requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0 });
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.setNoDelay(true);
    socket.once("close", () => sockets.delete(socket));
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, "127.0.0.1"), "listening");
  await listen(port);
  const { port: ownPort } = server.address() as AddressInfo;
  let outage: { end: AbortController; over: Promise<void> } | undefined;

  /** As a server that crashes: every connection is lost, and it listens again once a new one has been refused. */
  async function goDown(exchange: Exchange): Promise<void> {
    const end = new AbortController();
    server.close();
    const over = refuseOnce(ownPort, end.signal)
      .then((later) => void (later !== undefined && handlers.onRefusal?.(exchange, later)))
      .finally(() => listen(ownPort).finally(() => (outage = undefined)));
    dropConnections();
    outage = { end, over };
    await over;
  }

  function dropConnections(): void {
    outage?.end.abort();
    for (const socket of sockets) {
      dropped.add(socket);
      socket.destroy();
    }
  }

  return {
    url: `http://127.0.0.1:${ownPort}`,
    dropConnections,
    async close() {
      dropConnections();
      await outage?.over.catch(() => {});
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

function compressed({ headers, chunks, ...rest }: Wire): Wire {
  const body = gzipSync(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))));
  return { ...rest, headers: { ...headers, "content-encoding": "gzip" }, chunks: [body] };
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

  async function respond(plain: Wire): Promise<void> {
    if (started || closed) return;
    started = true;
    const wire = plain.gzip && acceptsGzip(request) ? compressed(plain) : plain;
    if (wire.status > 0) response.writeHead(wire.status, wire.headers).flushHeaders();
    events = wire.headers["content-type"]?.startsWith("text/event-stream") ?? false;
    await extend(wire);
  }

  async function extend(wire: Pick<Wire, "chunks" | "ending" | "separate" | "lastApart" | "pauseMs">): Promise<void> {
    if (!started || complete || closed) return;
    for (const [index, chunk] of wire.chunks.entries()) {
      if (wire.separate && index > 0) await sleep(BETWEEN_READS_MS);
      if (wire.pauseMs && index > 0) await sleep(wire.pauseMs);
      if (wire.lastApart && index === wire.chunks.length - 1) await sleep(BEFORE_CUT_MS);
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
    else await cut(socket, wire.ending, response);
  }

  const exchange = { request, respond, extend };
  response.once("close", () => {
    closed = true;
    clearInterval(heartbeat);
    if (!complete) onHangUp(exchange);
  });
  return exchange;
}

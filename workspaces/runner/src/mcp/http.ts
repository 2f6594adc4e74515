import { once } from "node:events";
import { appendFileSync, closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { McpServer } from "standin/case";
import { type Endpoint, openEndpoint } from "./endpoint.ts";

export interface McpHost {
  /** The server NAME is at `/NAME`. */
  origin: string;
  /** Starts these servers afresh, in place of those before. */
  serve(servers: Record<string, McpServer>): void;
  close(): void;
}

const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

/** The harness can put a link or a pipe in the file's place, and this runs outside its sandbox. */
function appendLine(file: string, line: string): void {
  const descriptor = openSync(file, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o644);
  try {
    appendFileSync(descriptor, `${line}\n`);
  } finally {
    closeSync(descriptor);
  }
}

/** One port on loopback for a session's HTTP servers. They write only the files that `mayWrite` allows. */
export async function openMcpHost(
  mayWrite: (file: string) => boolean,
  onFault: (error: Error) => void,
): Promise<McpHost> {
  let endpoints = new Map<string, Endpoint>();
  const append = (file: string, line: string): void => {
    if (!mayWrite(file))
      throw new Error(`the folder of an MCP server's file ${file} is missing, or outside the session`);
    appendLine(file, line);
  };
  const server = createServer((request, response) => {
    const endpoint = endpoints.get(request.url ?? "");
    if (endpoint) endpoint(request, response).catch(onFault);
    else response.writeHead(404).end();
  });
  // A connection that closes while idle could meet the harness's next request.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    serve(servers) {
      endpoints = new Map(Object.entries(servers).map(([name, script]) => [`/${name}`, openEndpoint(script, append)]));
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

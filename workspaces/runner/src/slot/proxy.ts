import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { PROXIED_HOST } from "./protocol.ts";

const LONGEST_HEAD = 64 * 1024;
const END_OF_HEAD = "\r\n\r\n";

/** A 403 is not retried, and its words show among the harness's last. */
function refusal(target: string): string {
  const body = `Standin's proxy reaches ${PROXIED_HOST} alone, and was asked for ${target}\n`;
  const headers = ["content-type: text/plain", `content-length: ${Buffer.byteLength(body)}`, "connection: close"];
  return ["HTTP/1.1 403 Forbidden", ...headers, "", body].join("\r\n");
}

/** The head as a server expects it. One request a connection spares us finding where the next begins. */
function forwarded(head: string, target: string, { pathname, search }: URL): string {
  const [first = "", ...headers] = head.split("\r\n");
  const upgrades = headers.some((line) => /^upgrade:/i.test(line));
  const kept = headers.filter((line) => !/^proxy-/i.test(line) && (upgrades || !/^connection:/i.test(line)));
  const lines = [first.replace(target, () => pathname + search), ...kept, ...(upgrades ? [] : ["connection: close"])];
  return lines.join("\r\n") + END_OF_HEAD;
}

/** An HTTP proxy, with tunnels. It connects to the session's own model and to nothing else. */
export async function startProxy(modelPort: number): Promise<{ url: string; close(): void }> {
  const sockets = new Set<Socket>();
  const kept = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.setNoDelay(true).once("close", () => sockets.delete(socket));
  };

  const serve = (client: Socket, head: string, rest: Buffer): void => {
    const [method, target = ""] = head.split(" ");
    const tunnels = method === "CONNECT";
    const wanted = URL.parse(tunnels ? `http://${target}` : target);
    if (wanted?.host !== `${PROXIED_HOST}:${modelPort}`) return void client.end(refusal(target)).resume();
    const model = kept(connect(modelPort, "127.0.0.1"));
    model.on("error", () => client.destroy());
    client.on("close", () => model.destroy());
    if (tunnels) client.write(`HTTP/1.1 200 Connection established${END_OF_HEAD}`);
    else model.write(forwarded(head, target, wanted), "latin1");
    model.write(rest);
    client.pipe(model).pipe(client);
  };

  const server = createServer((client) => {
    let heard = Buffer.alloc(0);
    const hear = (chunk: Buffer): void => {
      heard = Buffer.concat([heard, chunk]);
      const end = heard.indexOf(END_OF_HEAD);
      // What does not open with a method, such as TLS or SOCKS, would wait for ever.
      if (end < 0) return void ((heard.length > LONGEST_HEAD || !/^[A-Z]/.test(`${heard}`)) && client.destroy());
      client.off("data", hear);
      serve(client, heard.toString("latin1", 0, end), heard.subarray(end + END_OF_HEAD.length));
    };
    kept(client).on("data", hear);
    client.on("error", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

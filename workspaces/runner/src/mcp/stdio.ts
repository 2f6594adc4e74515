import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { McpServer } from "standin/case";
import { onLines } from "../lines.ts";
import { type Channel, newClient } from "./asides.ts";
import { REVISIONS, readMessage } from "./messages.ts";
import { openResponder } from "./responder.ts";

// A scripted MCP server, which the harness starts. Its argument is the JSON file of its script.

/** A server that crashed for want of a folder would look like the harness's fault. */
function append(file: string, line: string): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${line}\n`);
}

const script = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8")) as McpServer;
const responder = openResponder(script, { append });
const client = newClient(REVISIONS[0] ?? "");

const channel: Channel = {
  send(message) {
    responder.note("server", message);
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  },
  print: (stream, text) => new Promise((resolve) => process[stream].write(text, () => resolve())),
};

if (script.start === "exit") process.exit(1);
// A harness may close either, and a server in the wild outlives that.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
if (script.lingers) setInterval(() => {}, 60_000);
else process.stdin.on("end", () => process.exit(0));

onLines(process.stdin, async (line) => {
  const message = readMessage(line);
  responder.note("client", message?.whole ?? { unreadable: line });
  const outcome = message && (await responder.respond(message, client, channel));
  if (outcome === "exit") process.exit(1);
  if (typeof outcome === "object") channel.send({ id: message?.id, ...outcome });
});

// The least that can run a harness: fresh folders, a process, and canned replies. It starts no sandbox, and parses,
// records and judges nothing. It reads one order from each line of stdin, and answers with one line.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export interface Canned {
  /** The method and the path. */
  route: string;
  status: number;
  headers: Record<string, string>;
  body: string;
}

export interface BareOrder {
  sessions: number;
  command: string[];
  env: Record<string, string>;
  cwd: string;
  /** Made anew for each session. */
  folders: string[];
  files: [path: string, text: string][];
  replies: Canned[];
  proof: { path: string; content: string; answer: string };
}

let unsent: Canned[] = [];
let unexpected: string | undefined;

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  async fetch(request) {
    await request.arrayBuffer();
    const route = `${request.method} ${request.url.slice(request.url.indexOf("/", "http://".length))}`;
    const index = unsent.findIndex((reply) => reply.route === route);
    const [reply] = index < 0 ? [] : unsent.splice(index, 1);
    if (!reply) unexpected = route;
    return new Response(reply?.body, reply ?? { status: 400 });
  },
});

async function playOnce({ command, env, cwd, folders, files, replies, proof }: BareOrder): Promise<void> {
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  unsent = [...replies];
  const child = Bun.spawn(command, { cwd, env, stderr: "pipe", timeout: 120_000 });
  const [code, stdout, stderr] = await Promise.all([child.exited, child.stdout.text(), child.stderr.text()]);
  if (code !== 0 || !stdout.includes(proof.answer)) throw new Error(`it exited with ${code}: ${stdout}${stderr}`);
  if (unexpected) throw new Error(`no reply was canned for ${unexpected}`);
  if (unsent.length > 0) throw new Error(`it never asked for ${unsent[0]?.route}`);
  if (readFileSync(`${cwd}/${proof.path}`, "utf8") !== proof.content) throw new Error(`${proof.path} is wrong`);
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}

console.log(JSON.stringify({ url: server.url.origin }));
for await (const line of console) {
  if (!line) continue;
  const order = JSON.parse(line) as BareOrder;
  try {
    for (let session = 0; session < order.sessions; session++) await playOnce(order);
    console.log("{}");
  } catch (error) {
    console.log(JSON.stringify({ error: (error as Error).message.slice(0, 2000) }));
  }
}
process.exit(0);

import { join, resolve } from "node:path";
import { type McpServer, singleQuoted } from "standin/case";
import type { Folders } from "standin/trace";
import type { Slot } from "../sandbox/connect-slot.ts";
import type { NewFile } from "../slot/protocol.ts";

type Servers = Record<string, McpServer>;

/** Where a harness finds its servers: programs under the home folder, and URLs under an origin. */
export interface McpPlaces {
  home: string;
  origin?: string;
}

/** Under the home folder. */
export const MCP_FOLDER = ".standin";
const BUNDLE = `${MCP_FOLDER}/mcp-server.js`;

let bundle: Promise<string> | undefined;

/** One file, since the harness's sandbox cannot see Standin's own packages. */
async function bundleServer(): Promise<string> {
  const { outputs } = await Bun.build({
    entrypoints: [join(import.meta.dir, "../mcp/stdio.ts")],
    target: "bun",
    minify: true,
  });
  return (await outputs[0]?.text()) ?? "";
}

/** It takes no arguments, which spares every adapter a list to spell. */
function programOf(name: string): string {
  return `${MCP_FOLDER}/mcp-${name}`;
}

export function mcpAddress(name: string, { http }: McpServer, { home, origin = "" }: McpPlaces): string {
  return http ? `${origin}/${name}` : `${home}/${programOf(name)}`;
}

function homeFile(path: string, text: string, mode?: string): NewFile {
  return { folder: "home", path, mode, content: Buffer.from(text).toString("base64") };
}

function scriptOf(server: McpServer, workspace: string): McpServer {
  const [log, transcript] = [server.log, server.transcript].map((file) => file && resolve(workspace, file));
  return { ...server, log, transcript };
}

/** The programs of the servers that the harness starts itself. */
export async function mcpFiles(servers: Servers, { home, workspace }: Folders): Promise<NewFile[]> {
  const started = Object.entries(servers).filter(([, { http }]) => !http);
  if (started.length === 0) return [];
  bundle ??= bundleServer();
  const perServer = started.flatMap(([name, server]) => {
    const program = programOf(name);
    const words = [
      process.execPath,
      "--no-env-file",
      "-c=/dev/null",
      join(home, BUNDLE),
      join(home, `${program}.json`),
    ];
    const command = words.map(singleQuoted).join(" ");
    const launcher = server.launcher ?? (server.lingers ? '"$@"\nexit $?' : 'exec "$@"');
    return [
      homeFile(program, `#!/bin/sh\nset -- ${command}\n${launcher}\n`, "755"),
      homeFile(`${program}.json`, JSON.stringify(scriptOf(server, workspace))),
    ];
  });
  return [homeFile(BUNDLE, await bundle), ...perServer];
}

/** Has the slot serve those that speak HTTP, for one run, and gives their origin. */
export async function serveMcp(servers: Servers, { workspace }: Folders, slot: Slot): Promise<string | undefined> {
  const served = Object.entries(servers).filter(([, { http }]) => http);
  if (served.length === 0) return undefined;
  return slot.call("serveMcp", Object.fromEntries(served.map(([name, one]) => [name, scriptOf(one, workspace)])));
}

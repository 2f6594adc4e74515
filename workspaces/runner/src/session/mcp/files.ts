import { join, resolve } from "node:path";
import type { McpServer } from "standin/case";
import type { Folders } from "standin/trace";
import type { NewFile } from "../../slot/protocol.ts";

const BUNDLE = ".standin/mcp-server.js";

let bundle: Promise<string> | undefined;

/** One file, since the harness's sandbox cannot see Standin's own packages. */
async function bundleServer(): Promise<string> {
  const { outputs } = await Bun.build({
    entrypoints: [join(import.meta.dir, "server.ts")],
    target: "bun",
    minify: true,
  });
  return (await outputs[0]?.text()) ?? "";
}

/** Under the home folder. It takes no arguments, which spares every adapter a list to spell. */
export function mcpProgram(name: string): string {
  return `.standin/mcp-${name}`;
}

function homeFile(path: string, text: string, mode?: string): NewFile {
  return { folder: "home", path, mode, content: Buffer.from(text).toString("base64") };
}

export async function mcpFiles(servers: Record<string, McpServer>, { home, workspace }: Folders): Promise<NewFile[]> {
  if (Object.keys(servers).length === 0) return [];
  bundle ??= bundleServer();
  const perServer = Object.entries(servers).flatMap(([name, server]) => {
    const program = mcpProgram(name);
    const words = [
      process.execPath,
      "--no-env-file",
      "-c=/dev/null",
      join(home, BUNDLE),
      join(home, `${program}.json`),
    ];
    const command = words.map((word) => Bun.$.escape(word)).join(" ");
    const script = { ...server, log: server.log && resolve(workspace, server.log) };
    return [
      homeFile(program, `#!/bin/sh\n${server.lingers ? `${command}\nexit $?` : `exec ${command}`}\n`, "755"),
      homeFile(`${program}.json`, JSON.stringify(script)),
    ];
  });
  return [homeFile(BUNDLE, await bundle), ...perServer];
}

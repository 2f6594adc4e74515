import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { UsageError } from "standin/case";
import { startModel } from "standin/gateway";
import { visible } from "standin/report";
import { EXIT } from "../../exit.ts";
import { interruption, notice, print } from "../../output/terminal.ts";
import { requestLog } from "./request-log.ts";
import { scriptIn } from "./script.ts";

export async function serve(file: string, { port, grep }: { port?: number; grep?: RegExp }): Promise<number> {
  const workspace = process.cwd();
  const script = scriptIn(file, grep, workspace);
  const interrupted = once(interruption(), "abort");
  await using model = await startModel({
    ...script,
    ...requestLog((line) => notice(visible(line))),
    port,
    workspace,
    toollessTakesTurn: script.side === undefined,
    readFile: (path) => readFile(resolve(workspace, path), "utf8").catch(() => undefined),
  }).catch((error: NodeJS.ErrnoException) => {
    const why = { EADDRINUSE: "is in use", EACCES: "is not open to this user" }[error.code ?? ""];
    throw why ? new UsageError(`port ${port} ${why}; choose another, or leave out --port for a free one`) : error;
  });
  print(`${model.url}\n`);
  await interrupted;
  return EXIT.interrupted;
}

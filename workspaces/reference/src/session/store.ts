import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.ts";
import { parseObject } from "../json.ts";
import type { Message } from "../model/messages.ts";
import type { Settings } from "../settings/settings.ts";
import { repairHistory } from "./repair.ts";

export type Session = { path: string; messages: Message[] };

export function openSession(settings: Settings, resume: boolean): Session {
  const folder = join(settings.userFolder, "sessions");
  if (!resume) {
    mkdirSync(folder, { recursive: true });
    const path = join(folder, `${crypto.randomUUID()}.jsonl`);
    appendFileSync(path, `${JSON.stringify({ workspace: settings.workspace })}\n`);
    return { path, messages: [] };
  }
  const paths = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  for (const path of paths.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)) {
    const lines = readFileSync(path, "utf8").split("\n");
    const [header, ...messages] = lines.map(parseObject).filter((record) => record !== undefined);
    if (header?.workspace !== settings.workspace) continue;
    if (lines.at(-1) !== "") appendFileSync(path, "\n");
    return { path, messages: repairHistory(messages as Message[]) };
  }
  throw new UsageError("this workspace has no session to continue");
}

export function addMessage(session: Session, message: Message): void {
  session.messages.push(message);
  appendFileSync(session.path, `${JSON.stringify(message)}\n`);
}

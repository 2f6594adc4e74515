import { fileCommandsOf } from "./commands.ts";

/** What a hook that touches no file does. */
interface KnownHook {
  /** It may exit with 2. */
  objects: boolean;
  /** It objects to just those calls that name this file. Without one, and with no other condition, to all. */
  guards?: string;
  isConditional: boolean;
}

const CONDITIONAL = /^if (?:grep -q (\w+\.\w+)|! grep -q '[^']*'); then (.*); fi$/;

/** Undefined for any script but the harmless commands of the model of files, alone or under one `grep` of the input. */
export function hookOf(script: string): KnownHook | undefined {
  const [conditional, guards, body = script] = CONDITIONAL.exec(script) ?? [];
  if (fileCommandsOf(body.replaceAll(" >&2", ""))?.length !== 0) return undefined;
  const objects = /(?:^|; )exit (\d+)/.exec(body)?.[1] === "2";
  // A hook that exits otherwise may still object in JSON.
  return objects || !body.includes("{") ? { objects, guards, isConditional: conditional !== undefined } : undefined;
}

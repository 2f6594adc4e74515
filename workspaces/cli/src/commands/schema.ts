import { shownPath } from "standin/report";
import { EXIT } from "../exit.ts";
import { KINDS, type Kind } from "../schema/kinds.ts";
import { schemaText, writeSchema } from "../schema/write-schema.ts";
import { print, viewOf } from "../terminal.ts";

export async function schema(kind: Kind | undefined): Promise<number> {
  if (kind) print(await schemaText(kind));
  else for (const each of KINDS) print(`${shownPath(await writeSchema(each), viewOf())}\n`);
  return EXIT.held;
}

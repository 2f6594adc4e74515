import { shownPath } from "standin/report";
import { EXIT } from "../../exit.ts";
import { print, viewOf } from "../../output/terminal.ts";
import { kinds } from "./kinds.ts";
import { schemaText, writeSchema } from "./write-schema.ts";

export async function schema(kind: string | undefined): Promise<number> {
  if (kind) print(await schemaText(kind));
  else for (const each of kinds()) print(`${shownPath(await writeSchema(each), viewOf())}\n`);
  return EXIT.held;
}

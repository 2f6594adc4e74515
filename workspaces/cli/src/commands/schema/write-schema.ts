import { dirname, join, relative } from "node:path";
import { jsonSchemaOf } from "standin/case/src/json-schema/json-schema.ts";
import { makeResultsFolder, outputHere, ownFolder, replaceFile } from "standin/engine";
import { EXTENSION } from "../../extension.ts";

export async function schemaText(kind: string): Promise<string> {
  const shape = kind === "script" ? (await import("standin/gateway")).scriptSchema : EXTENSION.fileShapes[kind]?.();
  return `${JSON.stringify(jsonSchemaOf(kind, await shape), null, 2)}\n`;
}

/** Returns the file, which is under `.standin/`. */
export async function writeSchema(kind: string): Promise<string> {
  const file = join(
    outputHere("schemas", () => makeResultsFolder(join(ownFolder(), "schemas"))),
    `${kind}.json`,
  );
  replaceFile(file, await schemaText(kind));
  return file;
}

/** The comment by which a YAML file names its schema to an editor. */
export function schemaComment(file: string, schemaFile: string): string {
  const way = relative(dirname(file), schemaFile);
  // The editor reads the path up to the first space, and as part of a URL.
  return `# yaml-language-server: $schema=${encodeURI(way.startsWith("../") ? way : `./${way}`)}\n`;
}

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { suggest } from "./nearest.ts";
import { refuse, type SourceFile } from "./problem.ts";
import { parseMapping } from "./yaml/parse.ts";
import { readSource } from "./yaml/read-source.ts";
import { isNull, type Mapping, without } from "./yaml/tree.ts";

const SHIPPED = join(import.meta.dir, "../../adapters");

/** Where `null` is itself a value: no such tool, or no such setting in this way. */
const HOLDS_NULL = /^((acp|screen)\.)?tools(\.\w+)?$|^(acp|screen)\.settings$/;

/** Mappings merge, `null` removes a key, and other values replace. */
export function laidOver(base: Mapping, own: Mapping, path: string[] = []): Mapping {
  const entries = new Map(base.entries);
  for (const [key, entry] of own.entries) {
    const [under, over] = [entries.get(key)?.value, entry.value];
    const merges = under?.kind === "mapping" && over.kind === "mapping" && !replacesTool(path, over);
    if (isNull(over) && !HOLDS_NULL.test(path.join("."))) entries.delete(key);
    else entries.set(key, merges ? { ...entry, value: laidOver(under, over, [...path, key]) } : entry);
  }
  return { ...own, entries };
}

/** A tool that is named anew is given whole, since the other's arguments would be wrong for it. */
function replacesTool(path: string[], tool: Mapping): boolean {
  return /^((acp|screen)\.)?tools$/.test(path.join(".")) && tool.entries.has("name");
}

/** Only those of published harnesses: any other has a root, which is a place beside its own file. */
function extensible(): Map<string, Mapping> {
  const files = readdirSync(SHIPPED).filter((file) => file.endsWith(".yaml"));
  const all = files.map((file) => [basename(file, ".yaml"), parseMapping(readSource(join(SHIPPED, file)))] as const);
  return new Map(all.filter(([, { entries }]) => entries.has("install")));
}

/** An adapter on top of the shipped one that it `extends`. */
export function withExtended(own: Mapping, input: SourceFile): Mapping {
  const named = own.entries.get("extends")?.value;
  if (named?.kind !== "scalar") return own;
  const bases = extensible();
  const base = bases.get(named.typed);
  if (base) return laidOver(without(base, "name"), own);
  const message = `only the shipped adapter of a published harness can be extended${suggest(named.typed, [...bases.keys()])}`;
  return refuse(input, named.span, message);
}

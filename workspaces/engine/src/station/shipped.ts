import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import {
  type Adapter,
  InvalidInput,
  isProjectFile,
  loadAdapter,
  type Project,
  refuse,
  type Span,
  suggest,
  YAML_ENDING,
} from "standin/case";
import { findFrozen, frozenStore, isFrozen, readFrozen } from "standin/runner";
import { ADAPTERS, frozenAdapter } from "./frozen-adapter.ts";

/** Where `standin build` puts its builds, under the current folder. */
export const BUILDS_FOLDER = ".standin/builds";

const DIGEST = /^(sha256:)?[0-9a-f]{8,64}$/;

export function shippedHarnessNames(): string[] {
  const files = readdirSync(ADAPTERS).filter((name) => name.endsWith(".yaml"));
  return files.map((name) => basename(name, ".yaml")).sort();
}

function adapterByDigest(digest: string): Adapter {
  const built = existsSync(BUILDS_FOLDER) ? [...new Bun.Glob("*/*/build.json").scanSync(BUILDS_FOLDER)].sort() : [];
  const frozen = findFrozen(digest, [frozenStore(), ...built.map((record) => join(BUILDS_FOLDER, dirname(record)))]);
  if (frozen) return frozenAdapter(frozen);
  const message = `no frozen harness in ${frozenStore()} or ${BUILDS_FOLDER} has the digest ${digest}`;
  throw new InvalidInput([{ file: "", message }]);
}

/** Takes `NAME@VERSION` apart. A file may have an @ in its name, or in that of a folder. */
export function releaseIn(given: string): [harness: string, release?: string] {
  const [, harness, release] = /^(.*[^/])@([^@/]*)$/.exec(given) ?? [];
  return harness && !existsSync(given) && !YAML_ENDING.test(given) ? [harness, release] : [given];
}

/** The project's harnesses, as `--harness` would name them from the current folder. */
export function projectHarnesses(project: Project): string[] {
  const names = shippedHarnessNames();
  const place = (name: string, span: Span | undefined): string => {
    const path = resolve(dirname(project.file), name);
    if (names.includes(name) || (DIGEST.test(name) && !existsSync(path))) return name;
    const beside = readdirSync(dirname(project.file)).filter((one) => YAML_ENDING.test(one) && !isProjectFile(one));
    const isThere = existsSync(path) && (statSync(path).isFile() || isFrozen(path));
    if (!isThere)
      refuse(project, span, `there is no adapter or shipped harness "${name}"${suggest(name, [...beside, ...names])}`);
    const way = relative(".", path);
    return names.includes(way) || way.startsWith("-") || way === "" ? `./${way}` : way;
  };
  return project.harnesses.map(({ name, span }) => {
    const [harness, ...release] = existsSync(resolve(dirname(project.file), name)) ? [name] : releaseIn(name);
    return [place(harness, span), ...release].join("@");
  });
}

/** A shipped harness by name or an adapter by path, either with `@VERSION`, or a frozen harness by folder or digest. */
export function findAdapter(whole: string): Adapter {
  const [given, release] = releaseIn(whole);
  const names = shippedHarnessNames();
  if (names.includes(given)) return loadAdapter(join(ADAPTERS, `${given}.yaml`), release);
  if (release !== undefined && YAML_ENDING.test(given)) return loadAdapter(given, release);
  if (release !== undefined)
    throw new InvalidInput([{ file: "", message: `no shipped harness is named "${given}"${suggest(given, names)}` }]);
  const beside = [".yaml", ".yml"].map((ending) => given + ending).find((file) => existsSync(file));
  // A harness's name is often that of its source folder too.
  const isThere = existsSync(given) && (statSync(given).isFile() || isFrozen(given));
  if (beside && !isThere) throw new InvalidInput([{ file: "", message: `give the adapter's whole path: ${beside}` }]);
  if (existsSync(given)) return statSync(given).isDirectory() ? frozenAdapter(readFrozen(given)) : loadAdapter(given);
  if (DIGEST.test(given)) return adapterByDigest(given);
  if (given.includes("/") || YAML_ENDING.test(given)) return loadAdapter(given);
  throw new InvalidInput([{ file: "", message: `no harness is named "${given}"${suggest(given, names)}` }]);
}

import { readFileSync, statSync } from "node:fs";
import { join, normalize, relative } from "node:path";
import { CANDIDATE_ENTRY } from "standin/engine";
import { listFiles } from "standin/runner";
import { z } from "zod";
import { INTERFACES, KIT } from "../kit/kit.ts";
import { toolVersions } from "../kit/toolchain.ts";
import { placeholdersIn, switchesOffChecking } from "./placeholders.ts";
import type { Hints } from "./report.ts";

const TEST = /\.test\.[cm]?[jt]sx?$/;
const CODE = /\.[cm]?[jt]sx?$/;
const JAVASCRIPT = /^src\/.*\.[cm]?jsx?$/;

const named = z.record(z.string(), z.string()).optional();
const packageSchema = z.object({
  bin: z.union([z.string(), named]).optional(),
  scripts: named,
  dependencies: named,
  optionalDependencies: named,
  peerDependencies: named,
  devDependencies: named,
});

function textOf(folder: string, path: string): string | undefined {
  try {
    return statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path), "utf8") : undefined;
  } catch {
    return undefined;
  }
}

function packageHints(text: string | undefined): Hints {
  let manifest: z.infer<typeof packageSchema>;
  try {
    manifest = packageSchema.parse(JSON.parse(text ?? ""));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    const hints = [text === undefined ? "package.json is missing" : `package.json is not valid: ${why}`];
    return { install: hints, commands: hints };
  }
  const { bin, scripts, dependencies, optionalDependencies, peerDependencies, devDependencies } = manifest;
  const inKit = toolVersions();
  const wanted = [
    ...Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }),
    ...Object.keys(devDependencies ?? {}).filter((name) => !Object.hasOwn(inKit, name)),
  ];
  const program = typeof bin === "string" ? bin : bin?.agent;
  return {
    install: wanted.map((name) => `package.json depends on ${name}, which cannot be installed offline; do without it`),
    commands: [
      ...(normalize(program ?? "") === CANDIDATE_ENTRY ? [] : [`package.json: bin.agent must be "${CANDIDATE_ENTRY}"`]),
      ...["start", "typecheck"].flatMap((name) =>
        scripts?.[name]?.trim() ? [] : `package.json has no ${name} script`,
      ),
    ],
  };
}

function holdsCode(source: string): boolean {
  try {
    const code = new Bun.Transpiler({ loader: "ts" }).transformSync(source.replace(/^#!.*/, ""));
    return /\w/.test(code.replace(/export\s*\{\s*\}/g, ""));
  } catch {
    return true;
  }
}

/** What can be told by reading the files. */
export function inspect(folder: string): Hints[] {
  const sources = [...listFiles({ root: folder }).keys()]
    .map((path) => relative(folder, path))
    .filter((path) => CODE.test(path) && !TEST.test(path))
    .map((path) => ({ path, source: textOf(folder, path) ?? "" }));
  const entry = textOf(folder, CANDIDATE_ENTRY);
  const sameInterfaces = textOf(folder, INTERFACES) === textOf(KIT, INTERFACES);
  return [
    packageHints(textOf(folder, "package.json")),
    {
      commands: entry && holdsCode(entry) ? [] : [`${CANDIDATE_ENTRY} must hold the program`],
      interfaces: sameInterfaces
        ? []
        : [`${INTERFACES} is not the kit's; put it back, and add your own types elsewhere`],
      compile: sources.flatMap(({ path, source }) => {
        if (JAVASCRIPT.test(path)) return `${path} is JavaScript, which is not checked; write it in TypeScript`;
        return switchesOffChecking(source) ? `${path} switches the compiler off; remove @ts-nocheck` : [];
      }),
      placeholders: sources.flatMap(({ path, source }) => placeholdersIn(path, source)),
    },
  ];
}

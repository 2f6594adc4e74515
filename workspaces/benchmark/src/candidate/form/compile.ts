import { copyFileSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CANDIDATE_ENTRY } from "standin/engine";
import { INTERFACES, KIT } from "../kit/kit.ts";
import type { Hints } from "./report.ts";
import type { Workshop } from "./workshop.ts";

export const PARTS_FILE = "src/parts.ts";
export const PARTS = ["readSettings", "askModel", "tools", "handleInput"];

/** Each line is one demand, with the hint for when the compiler refuses it. It uses the kit's own interfaces. */
const DEMANDS: [code: string, hint: string][] = [
  [`import type { Parts } from "./interfaces.ts";`, "the kit's interfaces cannot be used"],
  [`import * as parts from "./candidate/${PARTS_FILE}";`, `${PARTS_FILE} must be a module`],
  ["type Context = parts.Context;", `${PARTS_FILE} must export the type Context`],
  ["type IsAny<Type> = 0 extends 1 & Type ? true : false;", ""],
  ...PARTS.flatMap((name): [string, string][] => [
    [`export const ${name}: Parts<Context>["${name}"] = parts.${name};`, `${PARTS_FILE}: ${name} does not fit Parts`],
    [`export const ${name}IsAny: IsAny<typeof parts.${name}> = false;`, `${PARTS_FILE}: ${name} has no type`],
  ]),
];

function writeProject(stage: string, toolchain: string): void {
  copyFileSync(join(KIT, "tsconfig.json"), join(stage, "kit.json"));
  copyFileSync(join(KIT, INTERFACES), join(stage, "interfaces.ts"));
  symlinkSync(toolchain, join(stage, "node_modules"));
  writeFileSync(join(stage, "demands.ts"), DEMANDS.map(([code]) => code).join("\n"));
  // The positive control: a compiler that does not object to this has checked nothing.
  writeFileSync(join(stage, "control.ts"), 'export const control: number = "text";');
  const entry = [`candidate/${CANDIDATE_ENTRY}`].filter((path) => existsSync(join(stage, path)));
  const project = { extends: "./kit.json", files: ["demands.ts", "control.ts", ...entry], include: ["candidate/src"] };
  writeFileSync(join(stage, "tsconfig.json"), JSON.stringify(project));
}

/** Compiles `stage/candidate` under the kit's options, whatever its own tsconfig.json says. */
export async function compile(stage: string, { toolchain, run }: Workshop): Promise<Hints> {
  writeProject(stage, toolchain);
  const { code, output } = await run('cd "$1" && tsc --pretty false', stage);
  const errors = output.split(/\n(?=\S)/).filter((text) => /^(.+\(\d+,\d+\): )?error TS\d+/.test(text));
  if ((code !== 1 && code !== 2) || errors.length === 0) {
    throw new Error(`the form check broke down: tsc ended with code ${code}, saying: ${output.trim().slice(-500)}`);
  }
  const own = errors.filter((text) => !/^(demands|control)\.ts\(/.test(text));
  const unmet = errors.flatMap((text) => {
    const [, line, reason] = /^demands\.ts\((\d+),\d+\): error TS\d+: (.*)/s.exec(text) ?? [];
    const [demand = "", hint] = DEMANDS[Number(line) - 1] ?? [];
    if (!line) return [];
    return demand.includes("IsAny") ? `${hint}` : `${hint}: ${reason}`;
  });
  const typesChecked = errors.some((text) => text.startsWith("control.ts("));
  if (!typesChecked && own.length === 0) throw new Error("the form check broke down: tsc checked no types");
  const local = (text: string): string => text.replaceAll(`${stage}/`, "").replace(/(\.\/)?\bcandidate\//g, "");
  return {
    compile: own.map(local),
    interfaces: typesChecked ? unmet.map(local) : ["they cannot be checked until the syntax is right"],
  };
}

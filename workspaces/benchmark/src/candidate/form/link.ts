import { CANDIDATE_ENTRY } from "standin/engine";
import { PARTS, PARTS_FILE } from "./compile.ts";
import type { Hints } from "./report.ts";
import type { Workshop } from "./workshop.ts";

const ENTRY = `import "./candidate/${CANDIDATE_ENTRY}";
import { ${PARTS} } from "./candidate/${PARTS_FILE}";
console.log(${PARTS});`;
const BUNDLE = `cp -R "$1/candidate" . && printf %s "$2" > entry.ts &&
bun build entry.ts --target=bun --no-macros --outdir=bundled && test -s bundled/entry.js`;

/** Bundles a copy that has no node_modules, which finds what the types promise and the files do not have. */
export async function link(stage: string, { run }: Workshop): Promise<Hints> {
  const { code, output } = await run(BUNDLE, stage, ENTRY);
  if (code === 0) return { install: [], interfaces: [] };
  const errors = [...output.matchAll(/^error: (.+)(?:\n\s+at \S*?\/workspace\/(\S+))?/gm)];
  if (code !== 1 || errors.length === 0) {
    throw new Error(`the form check broke down: bun ended with code ${code}, saying: ${output.trim().slice(-500)}`);
  }
  const hints: Required<Pick<Hints, "install" | "interfaces" | "compile">> = {
    install: [],
    interfaces: [],
    compile: [],
  };
  for (const [, message = "", place = ""] of errors) {
    const ofEntry = place.startsWith("entry.ts");
    const name = message.startsWith("Could not resolve") ? "install" : ofEntry ? "interfaces" : "compile";
    const hint = `${ofEntry || !place ? "" : `${place}: `}${message.replace(/\. Maybe you need.*/, "")}`;
    hints[name].push(hint.replace(/(\.\/)?\bcandidate\//g, ""));
  }
  return hints;
}

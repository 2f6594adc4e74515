import { dirname, relative, resolve } from "node:path";

const BELOW_ENGINE = ["case", "trace", "model", "runner", "judge"];
const UP_TO_REPORT = [...BELOW_ENGINE, "engine", "report"];

/** Which workspaces each one may import. */
const MAY_IMPORT: Record<string, string[]> = {
  case: [],
  trace: ["case"],
  model: ["case", "trace"],
  runner: ["case", "trace", "model"],
  judge: ["case", "trace"],
  engine: BELOW_ENGINE,
  report: ["case", "trace", "judge"],
  fuzz: UP_TO_REPORT,
  benchmark: [...UP_TO_REPORT, "fuzz"],
  tui: ["case", "trace", "judge", "engine", "report"],
  cli: [...UP_TO_REPORT, "fuzz", "benchmark", "tui"],
  reference: [],
};

/** Type imports count too: they tie workspaces together just the same. */
const SPECIFIER = /(?:^\s*(?:import|export)\b[^;"'`]*?\bfrom\s*|^\s*import\s*|\bimport\s*\(\s*)"([^"]+)"/gm;

function workspaceOf(path: string): string | undefined {
  return /^(?:workspaces\/([^/]+)|(tui))\//.exec(path)?.slice(1).find(Boolean);
}

function objectionTo(specifier: string, file: string, own: string): string | undefined {
  if (specifier.startsWith(".")) {
    const target = relative("/", resolve("/", dirname(file), specifier));
    const inside = workspaceOf(target) === own || (own === "cli" && target === "package.json");
    return inside ? undefined : "reaches out of its workspace; import standin/NAME instead";
  }
  const [name, other = ""] = specifier.split("/");
  if (name === "standin")
    return MAY_IMPORT[own]?.includes(other) ? undefined : `is not something that ${own} may import`;
  return own === "reference" && !/^(node:|bun(:|$))/.test(specifier)
    ? "is a package, and the reference stands alone"
    : undefined;
}

/** What is wrong with the imports of one source file, whose path starts at the repository's root. */
export function importProblems(file: string, source: string): string[] {
  const own = workspaceOf(file) ?? "";
  if (!Object.hasOwn(MAY_IMPORT, own)) return [`${file}: its workspace has no import rule`];
  return [...source.matchAll(SPECIFIER)].flatMap(([, specifier = ""]) => {
    const objection = objectionTo(specifier, file, own);
    return objection ? [`${file}: "${specifier}" ${objection}`] : [];
  });
}

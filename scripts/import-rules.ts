import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";

export interface Manifest {
  /** Other workspaces, as `@standin/NAME`. */
  dependencies?: Record<string, string>;
  /** Packages, whose versions the root manifest gives. */
  peerDependencies?: Record<string, string>;
  /** The files that may be imported without the workspace's index, by what must start quickly. */
  exports?: Record<string, string>;
}

/** Paths start at the repository's root. */
export interface Tree {
  manifests: Record<string, Manifest>;
  sources: Record<string, string>;
}

/** All else works without these. The command line meets them in one file. */
const RESEARCH = /^workspaces\/(benchmark|tasks|cli\/src\/research)\//;
const DOOR_TO_RESEARCH = "workspaces/cli/src/research/extend.ts";

/** Type imports count too: they tie files together just the same. */
const SPECIFIER = /(?:^(?:import|export)\b[^;"'`]*?\bfrom\s*|^import\s*|\b(?:import|require)\(\s*)"([^"]+)"/gm;
/** Source that writes a program holds that program's imports in a template. */
const TEMPLATE = /`import [^`]*`/g;

function workspaceOf(path: string): string {
  return /^(?:workspaces\/([^/]+)|(tui))\//.exec(path)?.slice(1).find(Boolean) ?? "";
}

function importsOf(source: string): string[] {
  return [...source.replace(TEMPLATE, "").matchAll(SPECIFIER)].map(([, specifier = ""]) => specifier);
}

/** The file of Standin's that a specifier names, if it names one. */
function targetOf(specifier: string, file: string): string | undefined {
  if (specifier.startsWith(".")) return join(dirname(file), specifier);
  const [name, other, ...path] = specifier.split("/");
  if (name !== "standin") return undefined;
  return `${other === "tui" ? other : `workspaces/${other}`}/${path.join("/") || "src/index.ts"}`;
}

/** The name under which a manifest lists what a specifier imports. */
function dependencyOf(specifier: string): string {
  return specifier.replace(/^standin\//, "@standin/").replace(/^((@[^/]+\/)?[^/]+).*/, "$1");
}

function declaredIn({ dependencies, peerDependencies }: Manifest = {}): string[] {
  return Object.keys({ ...dependencies, ...peerDependencies });
}

function objectionTo(specifier: string, file: string, { manifests }: Tree): string | undefined {
  const [own, target = ""] = [workspaceOf(file), targetOf(specifier, file)];
  if (RESEARCH.test(target) && !RESEARCH.test(file) && target !== DOOR_TO_RESEARCH)
    return "is research, which only its own commands may import";
  if (specifier.startsWith(".")) {
    const inside = workspaceOf(target) === own || target === "package.json";
    return inside ? undefined : "reaches out of its workspace; import standin/NAME instead";
  }
  if (isBuiltin(specifier)) return undefined;
  if (!declaredIn(manifests[own]).includes(dependencyOf(specifier))) return `is not in the manifest of ${own}`;
  const exported = Object.values(manifests[workspaceOf(target)]?.exports ?? {});
  const isOpen = !target || exported.some((path) => target.endsWith(path.slice(1)));
  return isOpen ? undefined : `is not among the exports of ${workspaceOf(target)}`;
}

/** An import leads from one entry of a folder to another, in the innermost folder that holds both files. */
function edgeOf(file: string, target: string): [string, string] {
  const [from, to] = [file.split("/"), target.split("/")];
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from.slice(0, depth).join("/"), to.slice(0, depth).join("/")];
}

/** Between files, folders and workspaces alike. */
function circlesAmong(edges: [string, string][]): string[] {
  const next = Map.groupBy(edges, ([from]) => from);
  const seen = new Set<string>();
  const visit = (node: string, way: string[]): string[] => {
    if (way.includes(node)) return [`a circle: ${[...way.slice(way.indexOf(node)), node].join(" > ")}`];
    if (seen.has(node)) return [];
    seen.add(node);
    return [...new Set(next.get(node)?.map(([, to]) => to))].flatMap((to) => visit(to, [...way, node]));
  };
  return [...next.keys()].flatMap((node) => visit(node, []));
}

export function importProblems(tree: Tree): string[] {
  const imports = Object.entries(tree.sources).flatMap(([file, source]) =>
    importsOf(source).map((specifier) => ({ file, specifier, target: targetOf(specifier, file) })),
  );
  const objections = imports.flatMap(({ file, specifier }) => {
    const objection = objectionTo(specifier, file, tree);
    return objection ? `${file}: "${specifier}" ${objection}` : [];
  });
  const used = new Set(imports.map(({ file, specifier }) => `${workspaceOf(file)} ${dependencyOf(specifier)}`));
  const idle = Object.entries(tree.manifests).flatMap(([own, manifest]) =>
    declaredIn(manifest).flatMap((name) => (used.has(`${own} ${name}`) ? [] : `${own} does not import ${name}`)),
  );
  // The TUI lies beside the folder of the other workspaces, and is one of them.
  const inLine = (path: string): string => path.replace(/^tui\//, "workspaces/tui/");
  const edges = imports.flatMap(({ file, target }) => (target ? [edgeOf(inLine(file), inLine(target))] : []));
  return [...objections, ...idle, ...circlesAmong(edges)];
}

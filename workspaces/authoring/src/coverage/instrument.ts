import { type ParserPlugin, parse } from "@babel/parser";
import { childrenOf, type Node } from "../syntax.ts";

export interface SourceFunction {
  name: string;
  line: number;
  /** From 1. It tells apart the functions of a bundle that has few lines. */
  column: number;
  endLine: number;
  /** The index of the function that it is written in. */
  parent?: number;
}

interface Instrumented {
  /** Every line stands where it stood. */
  text: string;
  functions: SourceFunction[];
}

/** What a file reports when it is loaded. A function reports its index. */
export const LOADED = -1;

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const TYPE_ONLY = /^(TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction)|EmptyStatement)$/;

/** An import alone does not count: where only types use it, it is dropped, and so is the file. */
function runs(statement: Node): boolean {
  const { type, declare, exportKind, declaration, specifiers = [] } = statement;
  if (TYPE_ONLY.test(type) || declare || exportKind === "type") return false;
  if (type === "ImportDeclaration") return specifiers.length === 0 && statement.importKind !== "type";
  if (declaration) return runs(declaration);
  return type !== "ExportNamedDeclaration" || specifiers.some((specifier) => specifier.exportKind !== "type");
}

function labelOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "PrivateName") return `#${node.id?.name}`;
  return node?.name ?? node?.property?.name ?? (typeof node?.value === "string" ? node.value : undefined);
}

function nameOf(node: Node, holder: Node): string {
  return labelOf(node.id ?? node.key) ?? labelOf(holder.id ?? holder.key ?? holder.left) ?? "(anonymous)";
}

function programOf(path: string, source: string): Node {
  const plugins: ParserPlugin[] = ["decorators-legacy", "decoratorAutoAccessors"];
  if (/\.[cm]?tsx?$/.test(path)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(path)) plugins.push("jsx");
  const options = { sourceType: "unambiguous", errorRecovery: true, attachComment: false, plugins } as const;
  return parse(source, options).program as unknown as Node;
}

/**
 * Makes a file append `NUMBER INDEX` to `log` when it is loaded and when each function is first entered. The write is
 * synchronous, so not even SIGKILL loses it. Undefined for a file of types alone; throws if it cannot be parsed.
 */
export function instrument(path: string, source: string, number: number, log: string): Instrumented | undefined {
  const program = programOf(path, source);
  const statements = [program.body ?? []].flat();
  const [first] = statements;
  if (!first || !statements.some(runs)) return undefined;
  const reporter = `$standin${number}`;
  // A function may be turned into text and run elsewhere, where there is no reporter.
  const probe = (index: number): string => `typeof ${reporter}=="function"&&${reporter}(${index})`;
  const insertions: [at: number, text: string][] = [[first.start, `;${probe(LOADED)};`]];
  const functions: SourceFunction[] = [];

  const pending: [node: Node, holder: Node, parent?: number][] = [[program, program]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, holder, outer] = next;
    let parent = outer;
    if (FUNCTION.test(node.type) && node.body) {
      const { body, loc } = node;
      const place = { line: loc.start.line, column: loc.start.column + 1, endLine: loc.end.line };
      parent = functions.push({ name: nameOf(node, holder), ...place, parent }) - 1;
      if (body.type !== "BlockStatement") insertions.push([body.start, `(${probe(parent)},`], [body.end, ")"]);
      else insertions.push([body.directives?.at(-1)?.end ?? body.start + 1, `;${probe(parent)};`]);
    }
    for (const child of childrenOf(node).reverse()) pending.push([child, node, parent]);
  }

  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], index) => source.slice(insertions[index - 1]?.[0] ?? 0, at) + text);
  // A declaration is hoisted, so it also serves a function that a circular import calls early.
  const append = `globalThis.process.getBuiltinModule("fs").appendFileSync(${JSON.stringify(log)},"${number} "+i+"\\n")`;
  const declaration = `function ${reporter}(i){if(!${reporter}[i])try{${append};${reporter}[i]=1}catch{}}`;
  return { text: `${pieces.join("")}${source.slice(insertions.at(-1)?.[0])}\n;${declaration}\n`, functions };
}

import { type ParserPlugin, parse } from "@babel/parser";
import { childrenOf, type Node } from "standin/authoring";
import { type Edit, edited, type Marker } from "./marks.ts";

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|\w+Method)$/;
const TEST = /^(test|it)\b/;
const ASSERTS = /\b(assert|expect|exit)/;
const OWN_EXIT = /^(process\.)?exit$/;

function bare(node: Node): Node {
  return node.type === "ParenthesizedExpression" ? bare(childrenOf(node)[0] as Node) : node;
}

function* nodesIn(node: Node, enters: (node: Node) => boolean = () => true): Generator<Node> {
  yield node;
  if (enters(node)) for (const child of childrenOf(node)) yield* nodesIn(child, enters);
}

/**
 * The functions that may still have work to do when the file has ended: tests, what the script awaits, and callbacks
 * that assert. A fake that is handed to the code under test is none of these, as honest code need not call it.
 */
function lateWork(program: Node, textOf: (node: Node) => string): Map<Node, "test" | "function"> {
  const top = new Set(nodesIn(program, ({ type }) => !FUNCTION.test(type)));
  const named = new Map([...top].map((node) => [node.id?.name, node.init ?? node]));
  const functionsAt = (node: Node): Node[] => {
    const meant = node.type === "Identifier" ? named.get(node.name) : bare(node);
    return meant && FUNCTION.test(meant.type) ? [meant] : [];
  };
  const found = new Map<Node, "test" | "function">();
  for (const call of nodesIn(program)) {
    if (!call.callee) continue;
    const callee = textOf(call.callee);
    if (top.has(call)) for (const own of functionsAt(call.callee)) if (own.async) found.set(own, "function");
    for (const [index, argument] of (call.arguments ?? []).entries()) {
      const follows = top.has(call) && index === 0 && callee.endsWith(".then");
      for (const callback of functionsAt(argument)) {
        if (TEST.test(callee)) found.set(callback, "test");
        else if (follows || (ASSERTS.test(textOf(callback)) && callee !== "setInterval"))
          found.set(callback, "function");
      }
    }
  }
  return found;
}

/** It passes an exit code on. Only tests count more than once in a process, for the rows of a table. */
function recorder(ledger: string): string {
  return `function standinMark(names, code, again) {
  if (Number(code ?? process.exitCode ?? 0) !== 0) standinMark.failed = true;
  for (const name of standinMark.failed ? [] : names.split(" ")) {
    if (again || !standinMark[name]) (process.getBuiltinModule ?? require)("fs").appendFileSync("${ledger}", name + " ");
    standinMark[name] = true;
  }
  return code;
}`;
}

function programOf(source: string): Node | undefined {
  for (const syntax of [["typescript"], ["typescript", "jsx"]] as ParserPlugin[][]) {
    try {
      const plugins: ParserPlugin[] = [...syntax, "decorators-legacy"];
      const options = { errorRecovery: true, attachComment: false, createParenthesizedExpressions: true, plugins };
      return parse(source, { ...options, sourceType: "unambiguous" }).program as unknown as Node;
    } catch {
      // A hidden file may be input for the code under test, and broken on purpose.
    }
  }
}

export function markJavaScript(source: string, { place, ledger, add }: Marker): string {
  const program = programOf(source);
  if (!program) return source;
  const textOf = ({ start, end }: Node): string => source.slice(start, end);
  const late = lateWork(program, textOf);
  const edits: Edit[] = [];
  const insert = (at: number, text: string): void => void edits.push([at, at, text]);

  const visit = (node: Node, within: string[]): void => {
    const [kind, body] = [late.get(node), node.body];
    if (kind && body) {
      const what = `the end of the ${kind} at line ${node.loc.start.line} of ${place}`;
      const name = add({ kind: "function", language: "javascript", what }, textOf(node));
      const mark = `standinMark("${name}", undefined, ${kind === "test"})`;
      const opening = "let standinThrew; try {";
      const closing = `} catch (error) { standinThrew = true; throw error } finally { standinThrew || ${mark} }`;
      const isBlock = body.type === "BlockStatement";
      insert(body.start + Number(isBlock), isBlock ? opening : `{ ${opening} return `);
      visit(body, [...within, name]);
      insert(body.end - Number(isBlock), isBlock ? closing : `${closing} }`);
    } else if (node.callee && OWN_EXIT.test(textOf(node.callee))) {
      insert(node.arguments?.[0]?.start ?? node.end - 1, `standinMark("${within.join(" ")}", `);
      insert(node.arguments?.[0]?.end ?? node.end - 1, ")");
    } else for (const child of childrenOf(node)) visit(child, within);
  };
  const end = add({ kind: "script", language: "javascript", what: `the end of ${place}` });
  visit(program, [end]);
  return `${edited(source, edits)}\n;standinMark("${end}");\n${recorder(ledger)}\n`;
}

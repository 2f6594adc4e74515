import { parse } from "@babel/parser";
import { valueAt } from "standin/case";
import type { Call } from "standin/trace";
import { childrenOf, type Node } from "../../syntax.ts";

// Some models call their tools from a script, as in `text(await tools.exec_command({ cmd: "ls" }))`.

const BRANCHES = /^(For|While|DoWhile|If|Switch|Conditional|Function|ArrowFunction)/;

/** Throws for what only running the script would tell. */
function literalOf(node: Node | undefined, constants: Map<string, Node>): unknown {
  const below = node ? childrenOf(node).filter(({ type }) => !type.startsWith("Comment")) : [];
  const literal = (child?: Node): unknown => literalOf(child, constants);
  if (node && /^(String|Numeric|Boolean)Literal$/.test(node.type)) return node.value;
  if (node?.type === "Identifier") return literal(constants.get(node.name ?? ""));
  if (node?.type === "ArrayExpression") return below.map(literal);
  if (node?.type === "ObjectExpression")
    return Object.fromEntries(below.map(({ key, value }) => [key?.name ?? key?.value, literal(value as Node)]));
  if (node?.type === "TemplateLiteral" && below.length === 1) return valueAt(below, [0, "value", "cooked"]);
  throw new Error("not a literal");
}

/** The calls that a script plainly makes. None, if any of them depends on how it runs. */
export function callsInScript({ id, freeform, arguments: source }: Call): Call[] {
  if (!freeform || !source.includes("tools.")) return [];
  const constants = new Map<string, Node>();
  const callsIn = (node: Node, isSure: boolean): Call[] => {
    if (node.type === "VariableDeclarator" && node.id?.name && node.init) constants.set(node.id.name, node.init);
    const name = node.callee && /^tools\.(\w+)$/.exec(source.slice(node.callee.start, node.callee.end))?.[1];
    if (!name) return childrenOf(node).flatMap((child) => callsIn(child, isSure && !BRANCHES.test(node.type)));
    if (!isSure) throw new Error("it may not be made, or be made again");
    const given = literalOf(node.arguments?.[0], constants);
    return [
      typeof given === "string"
        ? { id, name, arguments: given, freeform }
        : { id, name, arguments: JSON.stringify(given) },
    ];
  };
  try {
    const { program } = parse(source, { sourceType: "module", allowReturnOutsideFunction: true });
    return callsIn(program as unknown as Node, true);
  } catch {
    return [];
  }
}

import { childrenOf, type Node } from "standin/authoring";

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** They change nothing, whatever the reference passes them. A name that is missing here only costs plays. */
const PURE_FUNCTIONS = words(`
  Boolean Number RegExp String existsSync isAbsolute join
  asList asNumber asObject asText estimateTokens isBinary isEntry isInside isMessage isObject lineEndingAt
  matchesPath messageOf parseExactly parseObject placeOf realPath redact strictest truncate withMarkOf withoutPunctuation
`);
const TAKES_FUNCTION = words("every filter find findIndex findLast flatMap map some");
const PURE_METHODS = words(`
  at byteLength endsWith get has includes isArray join matchAll max min replace replaceAll slice split startsWith
  stringify toLowerCase trim
`);
/** With the flag `g`, a pattern that is kept in a variable remembers its last match. */
const MATCHES = words("exec test");
const PURE_TYPES = words(`
  Identifier BooleanLiteral NullLiteral NumericLiteral RegExpLiteral StringLiteral TemplateElement TemplateLiteral
  ArrayExpression ArrayPattern AssignmentPattern ObjectExpression ObjectPattern ObjectProperty SpreadElement
  BinaryExpression ConditionalExpression LogicalExpression MemberExpression OptionalMemberExpression UnaryExpression
  ArrowFunctionExpression
`);

function isPureCall({ callee, arguments: [first] = [] }: Node): boolean {
  if (callee?.type === "Identifier") return PURE_FUNCTIONS.has(callee.name ?? "");
  const { property, object, computed } = callee as Node & { object?: Node; computed?: boolean };
  const method = computed ? "" : (property?.name ?? "");
  if (MATCHES.has(method)) return object?.type === "RegExpLiteral" || object?.callee?.name === "RegExp";
  if (!TAKES_FUNCTION.has(method)) return PURE_METHODS.has(method);
  return first?.type === "ArrowFunctionExpression" || PURE_FUNCTIONS.has(first?.name ?? "");
}

/** Whether an expression can be evaluated once more without changing what the program does. */
export function isPure(node: Node): boolean {
  if ("operator" in node && node.operator === "delete") return false;
  const isCall = /^(Optional)?CallExpression$/.test(node.type);
  return (isCall ? isPureCall(node) : PURE_TYPES.has(node.type)) && childrenOf(node).every(isPure);
}

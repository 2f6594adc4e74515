import { parse } from "@babel/parser";
import { diffArrays } from "diff";
import { childrenOf, type Node } from "standin/authoring";
import { isPure } from "./purity.ts";

// A mutant does what the reference does until it comes to a place where the two differ. A probe stands at each such
// place in the reference, so a session in which none of a mutant's probes fires cannot tell it from the reference.

/** Text for the reference's source. Where several go to one place, the lowest `order` is first. */
export interface Insertion {
  at: number;
  order: number;
  text: string;
}

/** One file, in the reference and in the mutant with this number. */
interface Change {
  before: string;
  after: string;
  mutant: number;
}

/** Where an expression is only read, so that `(probe, expression)` means the same. */
const VALUE_PLACES = new RegExp(
  `^(${[
    "(Binary|Logical|Conditional|Array|Await)Expression\\..*",
    "(Call|OptionalCall|New)Expression\\.arguments",
    "(Return|Throw)Statement\\.argument",
    "(If|While)Statement\\.test",
    "(AssignmentExpression|ForOfStatement)\\.right",
    "ArrowFunctionExpression\\.body",
    "ExpressionStatement\\.expression",
    "ObjectProperty\\.value",
    "SpreadElement\\.argument",
    "TemplateLiteral\\.expressions",
    "VariableDeclarator\\.init",
  ].join("|")})$`,
);
const STATEMENT_PLACES = /^(IfStatement\.(consequent|alternate)|(For|ForOf|While)Statement\.body)$/;
const LAYOUT = new Set(["start", "end", "loc", "extra"]);

const isNode = (value: unknown): value is Node => typeof (value as Node | undefined)?.type === "string";
const isValue = ({ type }: Node): boolean => /(Expression|Literal|Identifier)$/.test(type);
const textOf = (source: string, { start, end }: Node): string => source.slice(start, end);
const statementsOf = ({ body }: Node): Node[] => [body ?? []].flat();

/** The call fires if its two functions give different values, and always if it has none. */
function call({ mutant }: Change, ...expressions: string[]): string {
  return `$probe(${[mutant, ...expressions.map((text) => `() => (${text})`)].join(", ")})`;
}

function beforeValue({ start, end }: Node, probe: string): Insertion[] {
  return [
    { at: start, order: 3, text: `(${probe}, ` },
    { at: end, order: 0, text: ")" },
  ];
}

/** The outermost pure expression is compared, as it hides the most. Two objects are never the same, so those are entered. */
function inValue(old: Node, changed: Node, change: Change): Insertion[] {
  const [before, after] = [textOf(change.before, old), textOf(change.after, changed)];
  if (before === after) return [];
  const isComparable = isPure(old) && isPure(changed) && !/^(Object|ArrowFunction)/.test(old.type);
  if (isComparable) return beforeValue(old, call(change, before, after));
  return within(old, changed, change) ?? beforeValue(old, call(change));
}

/** A statement that only one side has. An `if` does nothing while its test is false. */
function whenItActs(statement: Node, source: string, change: Change): string {
  const { type, test, alternate } = statement as Node & { test: Node; alternate?: Node };
  const isGuarded = type === "IfStatement" && !alternate && isPure(test);
  return `${isGuarded ? call(change, "false", `Boolean(${textOf(source, test)})`) : call(change)};`;
}

/** The names that an import binds, each with where it comes from. */
function importsIn(statements: Node[], source: string): Set<string> {
  return new Set(
    statements.flatMap((statement) => {
      const from = childrenOf(statement).find(({ type }) => type === "StringLiteral")?.value;
      return statement.specifiers?.map((specifier) => `${textOf(source, specifier)} ${from}`) ?? [];
    }),
  );
}

function inStatements(old: Node, changed: Node, change: Change): Insertion[] {
  const { before, after } = change;
  const [olds, news] = [statementsOf(old), statementsOf(changed)];
  const edge = old.type === "Program" ? 0 : 1;
  const [top, bottom] = [old.start + edge, old.end - edge];
  const comparator = (a: Node, b: Node): boolean => textOf(before, a) === textOf(after, b);
  const insertions: Insertion[] = [];
  let [removed, added, next]: [Node[], Node[], number] = [[], [], 0];

  const settle = (): void => {
    const all = [...removed, ...added];
    const onlyImportsMore =
      all.every(({ type, specifiers }) => type === "ImportDeclaration" && specifiers?.length) &&
      importsIn(removed, before).isSubsetOf(importsIn(added, after));
    if (onlyImportsMore) return;
    const paired = removed.map((one, index) => added[index] && within(one, added[index], change));
    if (removed.length === added.length && paired.every(Boolean)) insertions.push(...(paired.flat() as Insertion[]));
    else {
      // A function can be called from above its declaration.
      const isHoisted = all.some(({ type }) => type === "FunctionDeclaration");
      const probes = [
        ...removed.map((one) => whenItActs(one, before, change)),
        ...added.map((one) => whenItActs(one, after, change)),
      ];
      const at = isHoisted ? top : ((removed[0] ?? olds[next])?.start ?? bottom);
      insertions.push({ at, order: 2, text: isHoisted ? `${call(change)};` : probes.join("") });
    }
  };
  for (const part of diffArrays(olds, news, { comparator })) {
    if (part.added) added = part.value;
    else if (part.removed) removed = part.value;
    else {
      settle();
      [removed, added] = [[], []];
    }
    if (!part.added) next += part.value.length;
  }
  settle();
  return insertions;
}

function inChild(place: string, old: unknown, changed: unknown, change: Change): Insertion[] | undefined {
  if (Array.isArray(old) && Array.isArray(changed)) {
    const each = old.map((one, index) => inChild(place, one, changed[index], change));
    return old.length === changed.length && each.every(Boolean) ? (each.flat() as Insertion[]) : undefined;
  }
  if (!isNode(old) || !isNode(changed)) return Bun.deepEquals(old, changed) ? [] : undefined;
  if (VALUE_PLACES.test(place) && isValue(old) && isValue(changed)) return inValue(old, changed, change);
  const inner = within(old, changed, change);
  if (inner || !STATEMENT_PLACES.test(place)) return inner;
  return [
    { at: old.start, order: 2, text: `{${call(change)};` },
    { at: old.end, order: 1, text: "}" },
  ];
}

/** Undefined if the two differ in a way that only a probe around them can catch. */
function within(old: Node, changed: Node, change: Change): Insertion[] | undefined {
  if (textOf(change.before, old) === textOf(change.after, changed)) return [];
  // The parts of a pattern are written to, not read.
  if (old.type !== changed.type || old.type.endsWith("Pattern")) return undefined;
  if (old.type === "Program" || old.type === "BlockStatement") return inStatements(old, changed, change);
  const keys = Object.keys({ ...old, ...changed }).filter((key) => !LAYOUT.has(key)) as (keyof Node)[];
  const each = keys.map((key) => inChild(`${old.type}.${key}`, old[key], changed[key], change));
  return each.every(Boolean) ? (each.flat() as Insertion[]) : undefined;
}

export function probesFor(change: Change): Insertion[] {
  const [old, changed] = [change.before, change.after].map(
    (source) => parse(source, { sourceType: "module", plugins: ["typescript"], attachComment: false }).program,
  ) as unknown as [Node, Node];
  return within(old, changed, change) ?? [];
}

/**
 * Appends a mutant's number to `log`, once. Equal lists are the same only if each is made anew, as a list that is shared
 * may yet be changed. A session that cannot write must not seem to have reached nothing, so it is killed.
 */
function reporter(log: string): string {
  return `function $probe(mutant, old, changed) {
  if ($probe[mutant]) return;
  try {
    if (old) {
      const [a, b] = [old(), changed()];
      if (Object.is(a, b)) return;
      const isSameList = Array.isArray(a) && Bun.deepEquals(a, b, true) && a.every((one, at) => Object.is(one, b[at]));
      if (isSameList && a !== old() && b !== changed()) return;
    }
  } catch {}
  $probe[mutant] = true;
  try {
    process.getBuiltinModule("fs").appendFileSync(${JSON.stringify(log)}, mutant + "\\n");
  } catch {
    process.kill(process.pid, "SIGKILL");
  }
}`;
}

export function withProbes(source: string, insertions: Insertion[], log: string): string {
  const sorted = insertions.toSorted((a, b) => a.at - b.at || a.order - b.order);
  const pieces = sorted.map(({ at, text }, index) => source.slice(sorted[index - 1]?.at ?? 0, at) + text);
  return `${pieces.join("")}${source.slice(sorted.at(-1)?.at)}\n${reporter(log)}\n`;
}

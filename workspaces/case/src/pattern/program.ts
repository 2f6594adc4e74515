import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";

/** Whether a pattern matches a text cannot be told. */
export class UndecidedPattern extends Error {
  constructor(source: string, reason = "takes too many steps to decide; make it simpler, or use plain text") {
    const shown = source.length > 100 ? `${source.slice(0, 100)}…` : source;
    super(`the pattern /${shown}/ ${reason}`);
  }
}

/** A pattern as a graph of steps. `way` is 1, or -1 inside a lookbehind. Marks are places in the text. */
export type Step =
  | { does: "read"; accepts(code: number): boolean; way: number; next: Step }
  | { does: "fork"; next: Step; other: Step }
  | { does: "join"; next: Step }
  | { does: "assert"; sticky: RegExp; next: Step }
  | { does: "look"; body: Step; negate: boolean; next: Step }
  | { does: "mark"; mark: number; unset: number[]; next: Step }
  | { does: "advanced"; mark: number; next: Step }
  | { does: "again"; marks: number[]; flags: string; way: number; next: Step }
  | { does: "accept" };

export interface Program {
  start: Step;
  /** It has a backreference, or its groups are wanted, so what matches depends on the way that led there. */
  remembers: boolean;
}

interface Mode {
  way: number;
  flags: string;
}

/** Counted repeats are written out. */
const MAX_STEPS = 200_000;

/** Which characters a set holds is left to the engine, which cannot run away on one character. */
function acceptor(set: string, flags: string): (code: number) => boolean {
  const native = new RegExp(set, flags);
  const known: boolean[] = [];
  return (code) => (known[code] ??= native.test(String.fromCharCode(code)));
}

function flagsIn({ modifiers }: AST.Group, flags: string): string {
  const wanted = new Set(flags + (modifiers?.add.raw ?? ""));
  return [...wanted].filter((flag) => !modifiers?.remove?.raw.includes(flag)).join("");
}

export function programOf(source: string, keepsGroups = false): Program {
  const pattern = new RegExpParser().parsePattern(source);
  const groups: AST.CapturingGroup[] = [];
  let remembers = keepsGroups;
  visitRegExpAST(pattern, {
    onCapturingGroupEnter: (group) => groups.push(group),
    onBackreferenceEnter: () => (remembers = true),
  });
  const markOf = (group: AST.CapturingGroup): number => groups.indexOf(group) * 2;
  const acceptors = new Map<AST.Node, (code: number) => boolean>();
  let marks = groups.length * 2;
  let size = 0;

  const choice = (alternatives: AST.Alternative[], after: Step, mode: Mode): Step => {
    const end: Step = alternatives.length > 1 ? { does: "join", next: after } : after;
    return alternatives
      .map(({ elements }) => (mode.way > 0 ? elements.toReversed() : elements))
      .map((lastFirst) => lastFirst.reduce((next, element) => stepOf(element, next, mode), end))
      .reduceRight((other, next) => ({ does: "fork", next, other }));
  };

  const repeat = ({ element, min, max, greedy, start, end }: AST.Quantifier, after: Step, mode: Mode): Step => {
    const mark = marks++;
    const inner = remembers ? groups.filter((group) => group.start >= start && group.end <= end) : [];
    const unset = inner.flatMap((group) => [markOf(group), markOf(group) + 1]);
    const round = (next: Step): Step => {
      const body = stepOf(element, next, mode);
      return remembers ? { does: "mark", mark, unset, next: body } : body;
    };
    const join: Step = { does: "join", next: after };
    const other = max === Infinity ? after : join;
    const optional = (next: Step): Step => {
      const more = round(remembers ? { does: "advanced", mark, next } : next);
      // Without backreferences the order changes nothing, and leaving first keeps few ways open.
      return greedy && remembers ? { does: "fork", next: more, other } : { does: "fork", next: other, other: more };
    };
    let first: Step = min === max ? after : join;
    if (max === Infinity) join.next = optional(join);
    else for (let count = min; count < max; count++) first = optional(first);
    for (let count = 0; count < min; count++) first = round(first);
    return first;
  };

  const stepOf = (node: AST.Element, next: Step, mode: Mode): Step => {
    if (++size > MAX_STEPS) throw new UndecidedPattern(source);
    const { way, flags } = mode;
    switch (node.type) {
      case "Quantifier":
        return repeat(node, next, mode);
      case "Group":
        return choice(node.alternatives, next, { way, flags: flagsIn(node, flags) });
      case "CapturingGroup": {
        if (!remembers) return choice(node.alternatives, next, mode);
        const [opening, closing] = way > 0 ? [0, 1] : [1, 0];
        const close: Step = { does: "mark", mark: markOf(node) + closing, unset: [], next };
        return { does: "mark", mark: markOf(node) + opening, unset: [], next: choice(node.alternatives, close, mode) };
      }
      case "Backreference":
        return { does: "again", marks: [node.resolved].flat().map(markOf), flags, way, next };
      case "Assertion": {
        if (!("alternatives" in node)) return { does: "assert", sticky: new RegExp(node.raw, `${flags}y`), next };
        const body = choice(node.alternatives, { does: "accept" }, { flags, way: node.kind === "lookahead" ? 1 : -1 });
        return { does: "look", body, negate: node.negate, next };
      }
      default: {
        const set = node.type === "Character" ? `\\u${node.value.toString(16).padStart(4, "0")}` : node.raw;
        const accepts = acceptors.get(node) ?? acceptor(set, flags);
        acceptors.set(node, accepts);
        return { does: "read", accepts, way, next };
      }
    }
  };

  return { start: choice(pattern.alternatives, { does: "accept" }, { way: 1, flags: "" }), remembers };
}

/** The little that is read of Babel's nodes. */
export interface Node {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number; column: number }; end: { line: number } };
  name?: string;
  value?: unknown;
  async?: boolean;
  declare?: boolean;
  importKind?: string;
  exportKind?: string;
  id?: Node | null;
  init?: Node;
  key?: Node;
  left?: Node;
  property?: Node;
  declaration?: Node | null;
  specifiers?: Node[];
  directives?: Node[];
  callee?: Node;
  arguments?: Node[];
  /** Of a function. A program or a block has a list here. */
  body?: Node;
}

export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === "string");
}

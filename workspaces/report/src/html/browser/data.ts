/** What the page's scripts read from its `matrix-data` element. All text in it has been made visible. */
export interface MatrixData {
  harnesses: string[];
  outcomes: Outcome[];
  cases: CaseRow[];
}

export interface Outcome {
  mark: string;
  label: string;
  tone: string;
  failing: boolean;
}

export interface CaseRow {
  id: string;
  title: string;
  category: string;
  should: boolean;
  /** For each harness, an index into `outcomes`, or -1 where it did not run. */
  cells: number[];
  /** A `Detail` or null for each harness: JSON, gzipped, in base64. It is unpacked only when a cell is opened. */
  details: string;
}

export interface Detail {
  facts: string;
  message: string;
  /** The source frame and the evidence, as the terminal shows them. */
  lines: { text: string; tone?: string }[][];
  notes: string[];
  commands: [name: string, command: string][];
}

import type { Result } from "standin/judge";

/** What a page shows. All text is plain, and may hold anything: the renderer makes it safe. */
export interface Page {
  title: string;
  /** Pairs under the title, such as the suite's digest. */
  facts?: [name: string, value: string][];
  /** What a reader must know before any figure. */
  notices?: string[];
  sections: Section[];
  /** They fill the matrix, with a column for each `harness.name` in the order first seen. None, no matrix. */
  results?: Result[];
}

export interface Section {
  title: string;
  blocks: Block[];
}

export type Block = TextBlock | FiguresBlock | TableBlock | CasesBlock | Chart;
type Chart = BarChart | HeatMap | ScatterChart | LineChart;

interface TextBlock {
  type: "text";
  text: string;
}

/** A few headline numbers, side by side. */
export interface FiguresBlock {
  type: "figures";
  figures: { label: string; value: string; note?: string }[];
}

export interface TableBlock {
  type: "table";
  /** Columns of numbers are set flush right. */
  columns: string[];
  rows: (string | number)[][];
}

/** A folded list of case ids, each a link to its row of the matrix. */
export interface CasesBlock {
  type: "cases";
  title: string;
  cases: string[];
}

export interface Axis {
  label: string;
  /** Follows each value. With `%`, values run from 0 to 100. */
  unit?: string;
  /** Without them, the ends fit the data. */
  min?: number;
  max?: number;
}

export type Interval = [low: number, high: number];

export interface BarChart {
  type: "bars";
  caption: string;
  axis: Axis;
  /** For the legend: what the bar, the interval and the points are. */
  legend?: { value?: string; interval?: string; points?: string };
  /** `text` stands beside the bar in place of its value, and alone if there is none. */
  bars: { label: string; value?: number; interval?: Interval; points?: number[]; text?: string }[];
}

export interface HeatMap {
  type: "heatmap";
  caption: string;
  axis: Axis;
  columns: string[];
  /** `note` is set small under the value: a rank, or a count. */
  rows: { label: string; cells: ({ value: number; note?: string } | undefined)[] }[];
}

export interface ScatterChart {
  type: "scatter";
  caption: string;
  x: Axis;
  y: Axis;
  /** The points of one group share a mark. */
  points: { label: string; x: number; y: number; group?: string }[];
}

export interface LineChart {
  type: "lines";
  caption: string;
  x: { label: string; steps: string[] };
  y: Axis;
  /** A value, and perhaps a band, for each step. A missing value is a gap. */
  series: { label: string; values: (number | undefined)[]; band?: (Interval | undefined)[] }[];
  /** For the legend: what the bands are. */
  bandLabel?: string;
  /** Steps to point out, such as the declared version. */
  marks?: { step: number; label: string }[];
}

export const PASS_RATE: Axis = { label: "Pass rate", unit: "%", min: 0, max: 100 };

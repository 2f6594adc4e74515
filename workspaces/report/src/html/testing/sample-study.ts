import type { Page } from "../../page/content.ts";
import { harness, latin1, result } from "../../testing/results.ts";

/** A block of every kind, with `text` wherever text goes. */
export function everyBlock(text): Page["sections"] {
  const axis = { label: text, unit: text };
  const blocks = [
    { type: "text", text },
    { type: "figures", figures: [{ label: text, value: text, note: text }] },
    { type: "table", columns: [text, text], rows: [[text, 1]] },
    { type: "cases", title: text, cases: [text] },
    {
      type: "bars",
      caption: text,
      axis,
      legend: { value: text, interval: text, points: text },
      bars: [
        { label: text, value: 2, interval: [1, 3], points: [1, 3], text },
        { label: text, text },
      ],
    },
    {
      type: "heatmap",
      caption: text,
      axis,
      columns: [text],
      rows: [{ label: text, cells: [{ value: 1, note: text }] }],
    },
    {
      type: "scatter",
      caption: text,
      x: axis,
      y: axis,
      points: [1, 2].map((x) => ({ label: text, x, y: x, group: text + x })),
    },
    {
      type: "lines",
      caption: text,
      x: { label: text, steps: [text, text] },
      y: axis,
      series: [
        {
          label: text,
          values: [1, 2],
          band: [
            [0, 2],
            [1, 3],
          ],
        },
      ],
      bandLabel: text,
      marks: [{ step: 1, label: text }],
    },
  ];
  return [{ title: text, blocks }];
}

/** Harnesses by cases, of which every other one fails. */
export function chequered(harnesses, cases) {
  return Array.from({ length: harnesses * cases }, (_, index) => {
    const [row, column] = [Math.floor(index / harnesses), index % harnesses];
    const failed = (row + column) % 2 === 1 && {
      verdict: "fail",
      failures: [{ ...latin1, message: `at ${row}, ${column}` }],
    };
    return result(`files/case-${String(row).padStart(3, "0")}`, { harness: harness(`build #${column}`), ...failed });
  });
}

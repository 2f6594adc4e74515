import { expect, test } from "bun:test";
import { barChart } from "./bars.ts";
import { heatMap } from "./heat-map.ts";
import { lineChart } from "./lines.ts";
import { scaleOf, valueText } from "./scale.ts";
import { scatterChart } from "./scatter.ts";

const RATE = { label: "Rate", unit: "%", min: 0, max: 100 };
const OPEN = { label: "Open" };
const all = ({ html }, pattern) => [...html.matchAll(pattern)].map((match) => match.slice(1).join(" "));

test.each([
  [RATE, [53], "0% 20% 40% 60% 80% 100%"],
  [OPEN, [27.4, 53.05], "20 30 40 50 60"],
  [OPEN, [3, 4], "3 4"],
  [OPEN, [7], "6 7 8"],
  [OPEN, [-0.31, 0.12], "-0.4 -0.3 -0.2 -0.1 0 0.1 0.2"],
  [OPEN, [1200, 9100], "0 2K 4K 6K 8K 10K"],
  [{ ...OPEN, min: 0 }, [0], "0 1"],
  [RATE, [130], "0% 50% 100% 150%"],
])("the axis %j over %j has the ticks %s", (axis, values, expected) => {
  expect(
    scaleOf(axis, values)
      .ticks.map(({ text }) => text)
      .join(" "),
  ).toBe(expected);
});

test("rounding keeps almost all from all, and a few from none", () => {
  expect([99.9, 100, 0.1, 0].map((value) => valueText(value, RATE, 0))).toEqual(["99%", "100%", "1%", "0%"]);
});

test("a bar, its interval and its points lie at their values", () => {
  const bars = [
    { label: "a", value: 100, interval: [80, 130], points: [90, 110] },
    { label: "b", text: "not built" },
  ];
  const chart = barChart({ caption: "", axis: { ...OPEN, max: 200 }, bars });
  expect(all(chart, /class="bar" x="(\S+)%" width="(\S+)%"/g)).toEqual(["0 50.00"]);
  expect(all(chart, /class="whisker" x1="(\S+)%" x2="(\S+)%"/g)).toEqual(["40 65", "40 40", "65 65"]);
  expect(all(chart, /cx="(\S+)%"/g)).toEqual(["45", "55"]);
  expect(chart.html).toContain("<em>not built</em>");
});

test("a negative bar runs left from zero", () => {
  const chart = barChart({ caption: "", axis: { ...OPEN, min: -40, max: 40 }, bars: [{ label: "a", value: -20 }] });
  expect(all(chart, /class="bar" x="(\S+)%" width="(\S+)%"/g)).toEqual(["25 25.00"]);
});

test("a heat map shades by value, and shows each number", () => {
  const rows = [{ label: "a", cells: [{ value: 0 }, { value: 55 }, { value: 100 }] }];
  const chart = heatMap({ caption: "", axis: RATE, columns: ["w", "x", "y", "z"], rows });
  expect(all(chart, /<td class="(\S+)">([^<]*)/g)).toEqual(["heat-0 0%", "heat-5 55%", "heat-9 100%", "dim –"]);
});

test.each([6, 7, 19])("each of %d groups of a scatter has its own mark, apart from colour", (count) => {
  const points = Array.from({ length: count }, (_, index) => ({ label: "", x: 10, y: 30, group: `g${index}` }));
  const chart = scatterChart({ caption: "", x: RATE, y: RATE, points });
  const marks = all(chart, /<svg x="10%" y="70.00%">.*?<\/title>(.*?)<\/svg>/g);
  expect(new Set(marks.map((mark) => mark.replace(/series-\d/, ""))).size).toBe(count);
});

test("a line and its band break at a missing value", () => {
  const series = [
    {
      label: "a",
      values: [10, 20, undefined, 40, 50],
      band: [
        [5, 15],
        [15, 25],
      ],
    },
  ];
  const chart = lineChart({ caption: "", x: { label: "", steps: [..."abcde"] }, y: RATE, series });
  expect(chart.html).toContain('d="M10,90.00 30,80.00M70,60.00 90,50.00"');
  expect(chart.html).toContain('d="M10,95.00 30,85.00 30,75.00 10,85.00z"');
});

test.each([[[]], [[Number.NaN]], [[5]], [[0, 0]], [[1, Infinity]]])("the values %p draw no NaN", (values) => {
  const charts = [
    barChart({ axis: OPEN, bars: values.map((value) => ({ value, points: values, interval: [0, value] })) }),
    heatMap({ axis: OPEN, columns: ["a"], rows: values.map((value) => ({ cells: [{ value }] })) }),
    scatterChart({ x: OPEN, y: OPEN, points: values.map((x) => ({ label: "a", x, y: x })) }),
    lineChart({ x: { steps: ["a", "b"] }, y: OPEN, series: [{ label: "a", values, band: values.map((y) => [0, y]) }] }),
  ];
  for (const { html } of charts) expect(html).not.toMatch(/NaN|Infinity|∞|undefined/);
});

import type { BarChart } from "../../page/content.ts";
import { html, type Markup } from "../markup.ts";
import { emptyFigure, figure, type Key } from "./figure.ts";
import { intervalText, isKnown, isKnownInterval, type Scale, scaleOf, valueText } from "./scale.ts";

type Bar = BarChart["bars"][number];

export function barChart({ caption, axis, legend = {}, bars }: BarChart): Markup {
  if (bars.length === 0) return emptyFigure(caption);
  const values = bars.flatMap(({ value, interval = [], points = [] }) => [value, ...interval, ...points]);
  const scale = scaleOf({ ...axis, min: Math.min(0, axis.min ?? 0) }, [0, ...values.filter(isKnown)]);
  const rows = bars.map((bar) => {
    if (!isKnown(bar.value))
      return html`<div class="bar-row"><span>${bar.label}</span><em>${bar.text ?? "no value"}</em></div>`;
    const text = bar.text ?? valueText(bar.value, axis);
    return html`<div class="bar-row"><span>${bar.label}</span>${drawn(bar, bar.value, scale)}<b>${text}</b></div>`;
  });
  const ticks = scale.ticks.map(({ at, text }) => html`<text x="${at}%" y="16" text-anchor="middle">${text}</text>`);
  const chart = html`<div class="bars">${rows}<div class="bar-row axis" aria-hidden="true">
    <svg>${ticks}<text x="50%" y="36" text-anchor="middle" class="axis-label">${axis.label}</text></svg>
  </div></div>`;

  const { value = axis.label, interval = "Interval", points = "Points" } = legend;
  const parts: (Key & { text(bar: Bar): string })[] = [
    {
      label: value,
      sample: html`<rect class="bar" x="-12" y="-7" width="24" height="14"/>`,
      text: (bar) => valueText(bar.value, axis),
    },
  ];
  if (bars.some((bar) => isKnownInterval(bar.interval)))
    parts.push({
      label: interval,
      sample: html`<path class="whisker" d="M-11-5v10m0-5h22m0-5v10"/>`,
      text: (bar) => intervalText(bar.interval, axis),
    });
  if (bars.some((bar) => bar.points?.some(isKnown)))
    parts.push({
      label: points,
      sample: html`<circle class="dot" r="3.5"/>`,
      text: (bar) => (bar.points ?? []).map((point) => valueText(point, axis)).join(", "),
    });
  return figure(caption, parts.length > 1 ? parts : [], chart, {
    columns: ["Name", ...parts.map(({ label }) => label)],
    rows: bars.map((bar) => [bar.label, ...parts.map(({ text }) => text(bar))]),
  });
}

function drawn({ interval, points = [] }: Bar, value: number, { at, ticks }: Scale): Markup {
  const whisker = (from: number, to: number, reach: number): Markup =>
    html`<line class="whisker" x1="${at(from)}%" x2="${at(to)}%" y1="${15 - reach}" y2="${15 + reach}"/>`;
  const known = points.filter(isKnown);
  // Equal points would hide each other on one level.
  const level = (index: number): string => (known.length > 1 ? 9 + (12 * index) / (known.length - 1) : 15).toFixed(1);
  const length = Math.abs(at(value) - at(0)).toFixed(2);
  return html`<svg aria-hidden="true">
    ${ticks.map((tick) => html`<line class="grid" x1="${tick.at}%" x2="${tick.at}%" y2="100%"/>`)}
    <rect class="bar" x="${at(Math.min(0, value))}%" width="${length}%" y="5" height="20"/>
    ${isKnownInterval(interval) && [whisker(...interval, 0), interval.map((end) => whisker(end, end, 5))]}
    ${known.map((point, index) => html`<circle class="dot" cx="${at(point)}%" cy="${level(index)}" r="3"/>`)}
  </svg>`;
}

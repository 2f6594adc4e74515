import type { Interval, LineChart } from "../../page/content.ts";
import { truncate } from "../../width.ts";
import { html, type Markup } from "../markup.ts";
import { emptyFigure, figure, type Key } from "./figure.ts";
import { fromTop, placed, plot, seriesClass, seriesMark } from "./plot.ts";
import { intervalText, isKnown, isKnownInterval, scaleOf, valueText } from "./scale.ts";

const MAX_STEP_WIDTH = 10;

export function lineChart({ caption, x, y, series, bandLabel = "Band", marks = [] }: LineChart): Markup {
  const values = series.flatMap((one) => x.steps.map((_, step) => one.values[step])).filter(isKnown);
  if (values.length === 0) return emptyFigure(caption);
  const bandEnds = series.flatMap(({ band = [] }) => band.filter(isKnownInterval).flat());
  const up = scaleOf(y, [...values, ...bandEnds]);
  const across = (step: number): number => Number(((100 * (step + 0.5)) / x.steps.length).toFixed(2));
  const corner = (step: number, value: number): string => `${across(step)},${fromTop(up.at(value))}`;

  const outline = (run: [number, Interval][]): string => {
    // A band at one step alone would have no width.
    const wide = run.length > 1 ? run : run.flatMap((one) => [-0.1, 0.1].map((by) => [one[0] + by, one[1]] as const));
    const side = (end: 0 | 1): string[] => wide.map(([step, interval]) => corner(step, interval[end]));
    return `M${[...side(0), ...side(1).reverse()].join(" ")}z`;
  };
  const bands = series.map(({ band = [] }, index) => {
    const path = runs(band.slice(0, x.steps.length), isKnownInterval).map(outline);
    return html`<path class="band ${seriesClass(index)}" d="${path}"/>`;
  });
  const lines = series.map((one, index) => {
    const path = runs(one.values.slice(0, x.steps.length), isKnown).map(
      (run) => `M${run.map((point) => corner(...point)).join(" ")}`,
    );
    return html`<path class="line ${seriesClass(index)}" d="${path}"/>`;
  });
  const points = series.map((one, index) =>
    x.steps.map((name, step) => {
      const value = one.values[step];
      const tip = `${one.label}, ${name}: ${valueText(value, y)}`;
      return isKnown(value) && placed(across(step), up.at(value), seriesMark(index, series.length), tip);
    }),
  );
  const pointedOut = marks.map(({ step, label }, index) => {
    const [anchor, shift] = across(step) > 50 ? ["end", -6] : ["start", 6];
    return html`<line class="pointer" x1="${across(step)}%" x2="${across(step)}%" y2="100%"/>
      <text x="${across(step)}%" dx="${shift}" y="${16 * (index + 1)}" text-anchor="${anchor}">${truncate(label, 20)}</text>`;
  });
  const content = html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">${bands}${lines}</svg>${pointedOut}${points}`;

  const ticks = x.steps.map((name, step) => ({ at: across(step), text: truncate(name, MAX_STEP_WIDTH) }));
  const keys: Key[] = series.map(({ label }, index) => ({
    label,
    sample: html`<path class="line ${seriesClass(index)}" d="M-14 0h28"/>${seriesMark(index, series.length)}`,
  }));
  if (bandEnds.length > 0) keys.push({ label: bandLabel, sample: html`<path class="band" d="M-12-7h24v14h-24z"/>` });
  return figure(caption, keys, plot(caption, { ...x, ticks }, { ...y, ...up }, content), {
    columns: [x.label, ...series.flatMap(({ label, band }) => (band ? [label, `${label}: ${bandLabel}`] : [label]))],
    rows: x.steps.map((name, step) => [
      [name, ...marks.filter((mark) => mark.step === step).map(({ label }) => `(${label})`)].join(" "),
      ...series.flatMap((one) => [
        valueText(one.values[step], y),
        ...(one.band ? [intervalText(one.band[step], y)] : []),
      ]),
    ]),
  });
}

/** The stretches without a gap, each item with its step. */
function runs<T>(items: (T | undefined)[], known: (item: T | undefined) => item is T): [step: number, item: T][][] {
  const found: [number, T][][] = [[]];
  for (const [step, item] of items.entries()) {
    if (known(item)) found.at(-1)?.push([step, item]);
    else found.push([]);
  }
  return found.filter((run) => run.length > 0);
}

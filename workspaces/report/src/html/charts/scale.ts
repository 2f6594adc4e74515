import type { Axis, Interval } from "../../page/content.ts";

const ABOUT_TICKS = 5;

export interface Scale {
  /** How far along the axis a value lies, from 0 to 100. */
  at(value: number): number;
  ticks: { at: number; text: string }[];
}

export function isKnown(value: number | undefined): value is number {
  return Number.isFinite(value);
}

export function isKnownInterval(interval: Interval | undefined): interval is Interval {
  return interval?.every(isKnown) ?? false;
}

/** An end that the axis leaves open is the next round number beyond the values, of which there must be one. */
export function scaleOf(axis: Axis, values: number[]): Scale {
  let low = Math.min(axis.min ?? Infinity, ...values);
  let high = Math.max(axis.max ?? -Infinity, ...values);
  if (high - low <= Math.abs(high) * 1e-9) {
    if (low !== axis.min) low -= 1;
    if (high !== axis.max || low === high) high += 1;
  }
  const step = roundStep((high - low) / ABOUT_TICKS, values.every(Number.isInteger));
  if (low !== axis.min) low = Math.floor(low / step) * step;
  if (high !== axis.max) high = Math.ceil(high / step) * step;

  const at = (value: number): number => Number(((100 * (value - low)) / (high - low)).toFixed(2));
  const first = Math.ceil(low / step - 1e-9);
  const ticks = Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, index) => {
    const value = (first + index) * step;
    return { at: at(value), text: tickText(value, axis) };
  });
  return { at, ticks };
}

function roundStep(least: number, whole: boolean): number {
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return whole ? Math.max(1, step) : step;
}

function tickText(value: number, axis: Axis): string {
  return withUnit((value || 0).toLocaleString("en", { maximumSignificantDigits: 6, notation: "compact" }), axis);
}

/** Rounding never turns "almost all" into 100%, nor "a few" into 0%. */
export function valueText(value: number | undefined, axis: Axis, digits = 2): string {
  if (!isKnown(value)) return "–";
  const least = 10 ** -digits;
  const kept = axis.unit === "%" && value > 0 && value < 100 ? Math.min(100 - least, Math.max(least, value)) : value;
  return withUnit(kept.toLocaleString("en", { maximumFractionDigits: digits, signDisplay: "negative" }), axis);
}

export function intervalText(interval: Interval | undefined, axis: Axis): string {
  return isKnownInterval(interval) ? interval.map((end) => valueText(end, axis)).join(" to ") : "–";
}

function withUnit(text: string, { unit }: Axis): string {
  return !unit ? text : unit === "%" ? `${text}%` : `${text} ${unit}`;
}

import { html, type Markup } from "../markup.ts";
import type { Scale } from "./scale.ts";

const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-6l5.5 10h-11z",
  "M0-6l6 6-6 6-6-6z",
  "M0 6l5.5-10h-11z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];
/** More ticks than this crowd a narrow page, where the others are hidden. */
const NARROW_TICKS = 6;
const WIDE_TICKS = 16;

interface Labelled {
  label: string;
  ticks: Scale["ticks"];
}

/** The class that gives a series its colour and its dashes. */
export function seriesClass(index: number): string {
  return `series-${index % SHAPES.length}`;
}

/** A shape around the origin. Past the few that the eye tells apart, all series get numbers instead. */
export function seriesMark(index: number, count: number): Markup {
  if (count <= SHAPES.length) return html`<path class="mark ${seriesClass(index)}" d="${SHAPES[index]}"/>`;
  return html`<g class="numbered ${seriesClass(index)}"><circle r="8"/><text y="3.5">${index + 1}</text></g>`;
}

/** A mark at a place in the plot, with a tooltip. */
export function placed(x: number, y: number, mark: Markup, tip: string): Markup {
  return html`<svg x="${x}%" y="${fromTop(y)}%"><title>${tip}</title>${mark}</svg>`;
}

export function fromTop(y: number): string {
  return (100 - y).toFixed(2);
}

/** Axes around content. Places are percentages, so the plot fits any width while its text keeps its size. */
export function plot(caption: string, x: Labelled, y: Labelled, content: Markup): Markup {
  const wide = Math.ceil(x.ticks.length / WIDE_TICKS);
  const narrow = wide * Math.ceil(x.ticks.length / wide / NARROW_TICKS);
  const across = x.ticks.map(
    ({ at, text }, index) =>
      index % wide === 0 &&
      html`<line class="grid" x1="${at}%" x2="${at}%" y2="100%"/>
      <text x="${at}%" y="100%" dy="22" text-anchor="middle" class="${index % narrow > 0 && "wide-only"}">${text}</text>`,
  );
  const up = y.ticks.map(
    ({ at, text }) => html`<line class="grid" x2="100%" y1="${fromTop(at)}%" y2="${fromTop(at)}%"/>
      <text x="-12" y="${fromTop(at)}%" dy="4" text-anchor="end">${text}</text>`,
  );
  return html`<div class="plot">
    <p class="axis-label">${y.label}</p>
    <svg role="img" aria-label="${caption}">${across}${up}${content}</svg>
    <p class="axis-label">${x.label}</p>
  </div>`;
}

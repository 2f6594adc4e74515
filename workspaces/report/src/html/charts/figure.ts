import type { TableBlock } from "../../page/content.ts";
import { html, type Markup } from "../markup.ts";
import { table } from "../table.ts";

export interface Key {
  /** SVG around the origin, at most 28 by 20. */
  sample: Markup;
  label: string;
}

/** A chart under its caption and legend, with its numbers as a table for those who cannot see it, or need them. */
export function figure(caption: string, keys: Key[], chart: Markup, data: Omit<TableBlock, "type">): Markup {
  const key = ({ sample, label }: Key): Markup =>
    html`<li><svg viewBox="-14 -10 28 20" aria-hidden="true">${sample}</svg><span>${label}</span></li>`;
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${keys.length > 0 && html`<ul class="legend">${keys.map(key)}</ul>`}
    ${chart}
    <details><summary>Data</summary>${table(data)}</details>
  </figure>`;
}

export function emptyFigure(caption: string): Markup {
  return html`<figure><figcaption>${caption}</figcaption><p class="dim">There is nothing to draw.</p></figure>`;
}

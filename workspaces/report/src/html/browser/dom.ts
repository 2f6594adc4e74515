import type { MatrixData } from "./data.ts";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among the children become text nodes: nothing on the page is ever parsed as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function fragmentOf(id: string, harness?: string): string {
  return `#${new URLSearchParams({ case: id, ...(harness !== undefined && { harness }) })}`.replaceAll("%2F", "/");
}

export const data: MatrixData = JSON.parse(byId("matrix-data").textContent);

import { visible } from "../visible.ts";

/** HTML that is safe as it stands. */
export interface Markup {
  readonly html: string;
}

type Part = Markup | string | number | false | undefined | Part[];

/** Markup from a template. Every string put into it stays text, also inside a quoted attribute. */
export function html(template: TemplateStringsArray, ...parts: Part[]): Markup {
  const literal = (index: number): string => (template[index] ?? "").replace(/\n\s*/g, "\n");
  return { html: parts.reduce<string>((all, part, index) => all + written(part) + literal(index + 1), literal(0)) };
}

function written(part: Part): string {
  if (part === false || part === undefined) return "";
  if (Array.isArray(part)) return part.map(written).join("");
  return typeof part === "object" ? part.html : Bun.escapeHTML(visible(String(part)));
}

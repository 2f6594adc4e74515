import { visible } from "../visible.ts";
import type { Page } from "./content.ts";
import { type PlainBlock, plainBlocks } from "./plain-blocks.ts";

/** Inline markup, what starts a bare link, and what starts a list or a rule. */
const MARKUP = /[\\`*_[\]<>|&~#$@]|:(?=\/\/)|(?<=www)\.|^[-+](?!\d)|(?<=^\d+)[.)](?= |$)/gi;

function escaped(text: string): string {
  return visible(text.trim()).replace(MARKUP, "\\$&");
}

function blockText(block: PlainBlock): string {
  if ("text" in block) return escaped(block.text);
  if ("items" in block)
    return `### ${escaped(block.title)}\n\n${block.items.map((item) => `- ${escaped(item)}`).join("\n")}`;
  const [head = [], ...rows] = block.rows.map((row) => row.map(escaped));
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function markdownPage({ title, facts = [], notices = [], sections }: Page): string {
  const parts = [
    `# ${escaped(title)}`,
    facts.map(([name, value]) => `- ${escaped(name)}: ${escaped(value)}`).join("\n"),
    ...notices.map((notice) => `> ${escaped(notice)}`),
    ...sections.flatMap(({ title, blocks }) => [`## ${escaped(title)}`, ...blocks.flatMap(plainBlocks).map(blockText)]),
  ];
  return `${parts.join("\n\n")}\n`;
}

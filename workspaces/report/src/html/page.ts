import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "../page/content.ts";
import type { View } from "../view.ts";
import { blockMarkup } from "./blocks.ts";
import { html } from "./markup.ts";
import { MATRIX_TITLE, matrixSection } from "./matrix.ts";

const STYLES = ["page.css", "charts.css", "matrix.css"];
/** Each comes after those that it imports. */
const SCRIPTS = ["dom.ts", "detail.ts", "grid.ts", "main.ts"];

/** One file that needs nothing else, and whose policy lets nothing else load or run. */
export function htmlPage({ title, facts = [], notices = [], sections, results = [] }: Page, view: View): string {
  const style = STYLES.map(browserFile).join("");
  const script = results.length > 0 ? pageScript() : "";
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(style)}`,
    `script-src ${script ? hashSource(script) : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const inMatrix = new Set(results.map((result) => result.case));
  const links = sections.map((section, index) => html`<a href="#section-${index + 1}">${section.title}</a>`);
  if (script) links.push(html`<a href="#cases">${MATRIX_TITLE}</a>`);
  const body = sections.map(
    (section, index) => html`<section id="section-${index + 1}">
      <h2>${section.title}</h2>
      ${section.blocks.map((block) => blockMarkup(block, inMatrix))}
    </section>`,
  );
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${{ html: policy.join("; ") }}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <style>${{ html: style }}</style>
    </head>
    <body>
      <header>
        <h1>${title}</h1>
        <dl class="facts">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
        ${notices.map((text) => html`<p class="notice">${text}</p>`)}
        ${links.length > 2 && html`<nav aria-label="Sections">${links}</nav>`}
      </header>
      <main>${body}${script && matrixSection(results, view)}</main>
      <footer>Made with Standin</footer>
      ${script && html`<script type="module">${{ html: script }}</script>`}
    </body>
    </html>
  `.html;
}

/** Bun's bundler is asynchronous and a reporter is not, so the modules are joined into one by dropping their imports. */
function pageScript(): string {
  const source = SCRIPTS.map((name) => browserFile(name).replace(/^import [^;]*;/gm, "")).join("");
  return new Bun.Transpiler({ loader: "ts", target: "browser" }).transformSync(source);
}

/** A browser hashes text after it has turned every line end into LF. */
function browserFile(name: string): string {
  return readFileSync(join(import.meta.dir, "browser", name), "utf8").replaceAll("\r\n", "\n");
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

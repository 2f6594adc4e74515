import type { CaseRow, Detail } from "./data.ts";
import { byId, data, make } from "./dom.ts";

export const dialog = byId<HTMLDialogElement>("detail");

export async function unpackDetail(row: CaseRow, column: number): Promise<Detail | undefined> {
  const bytes = Uint8Array.from(atob(row.details), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(json).json())[column] ?? undefined;
}

export function showDetail(row: CaseRow, column: number, detail: Detail): void {
  const outcome = data.outcomes[row.cells[column] ?? -1];
  if (!outcome) return;
  const verdict = make("span", { className: `verdict ${outcome.tone}` }, `${outcome.mark} ${outcome.label}`);
  const lines = detail.lines.flatMap((line) => [
    ...line.map(({ text, tone }) => (tone ? make("span", { className: tone }, text) : text)),
    "\n",
  ]);
  byId("detail-case").textContent = row.id;
  byId("detail-body").replaceChildren(
    make("p", { className: "dim" }, verdict, detail.facts),
    make("h3", {}, row.title),
    make("p", { className: `message ${outcome.tone}`, hidden: !detail.message }, detail.message),
    make("pre", { tabIndex: 0 }, ...lines),
    ...detail.notes.map((note) => make("p", { className: "dim" }, note)),
    ...detail.commands.map(([name, command]) => commandRow(name, command)),
  );
  if (!dialog.open) dialog.showModal();
}

function commandRow(name: string, command: string): HTMLElement {
  const code = make("code", {}, command);
  const button = make("button", { type: "button", ariaLive: "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
  });
  return make("div", { className: "command" }, make("span", { className: "dim" }, name), code, button);
}

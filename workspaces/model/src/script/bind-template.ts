import { isObject } from "../json.ts";

/** The values that a template's placeholders must have had. */
export type Binding = Record<string, string>;

const PLACEHOLDER = /\{\{(\w+)(?:\|(\w+))?\}\}/;
const SHELL_WORD = String.raw`(?:'[^']*'(?:\\''[^']*')*|[\w./][\w./@+-]*)`;

function unquoted(word: string): string {
  return word.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word;
}

export function bindText(template: string, text: string): Binding | undefined {
  const places: { name: string; quoted: boolean }[] = [];
  const pieces = template.split(/(\{\{[\w|]+\}\})/).map((piece) => {
    const [, name, form] = PLACEHOLDER.exec(piece) ?? [];
    if (!name) return piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    places.push({ name, quoted: form === "quote" });
    return form === "quote" ? `(${SHELL_WORD})` : "(.*?)";
  });
  const found = new RegExp(`^${pieces.join("")}$`, "s").exec(text)?.slice(1);
  return (
    found &&
    Object.fromEntries(
      places.map(({ name, quoted }, index) => [name, quoted ? unquoted(found[index] ?? "") : (found[index] ?? "")]),
    )
  );
}

function bindAll(pairs: [template: unknown, value: unknown][]): Binding[] {
  return pairs.reduce<Binding[]>(
    (bindings, [template, value]) =>
      bindings.flatMap((binding) => bindTemplate(template, value).map((more) => ({ ...binding, ...more }))),
    [{}],
  );
}

/** Undoes `fill`. A list of one in the template stands for a list of any length, and gives a binding for each item. */
export function bindTemplate(template: unknown, value: unknown): Binding[] {
  if (value === undefined || value === null) return [{}];
  if (Array.isArray(template)) {
    if (!Array.isArray(value)) return [];
    if (template.length === 1) return value.flatMap((item) => bindTemplate(template[0], item));
    // A model starts its shell as it likes: `bash -lc` is as good as `bash -c`.
    const isShell = template[1] === "-c" && /(^|\/)(ba|z)?sh$/.test(String(value[0])) && /^-l?c$/.test(value[1]);
    const pairs = template.map((item, index): [unknown, unknown] => [item, value[index]]);
    return value.length === template.length ? bindAll(isShell ? pairs.slice(2) : pairs) : [];
  }
  if (isObject(template)) {
    return isObject(value) ? bindAll(Object.entries(template).map(([key, inner]) => [inner, value[key]])) : [];
  }
  if (typeof template !== "string") return [{}];
  // A fixed word chooses what a tool does. A fixed sentence only explains the call.
  if (!PLACEHOLDER.test(template)) return template === value || /\s/.test(template) ? [{}] : [];
  const binding = typeof value === "string" ? bindText(template, value) : undefined;
  return binding ? [binding] : [];
}

const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
const WHOLE = /^\{\{([^{}]+)\}\}$/;

export type Values = Readonly<Record<string, unknown>>;

/** The name in a text that is one placeholder and nothing else. */
export function wholePlaceholder(text: string): string | undefined {
  return WHOLE.exec(text)?.[1];
}

/** One pass: braces inside a value are never filled in, and unknown names stay as written. */
export function fillText(text: string, values: Values): string {
  return text.replace(PLACEHOLDER, (written, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : written,
  );
}

/** Fills in every key and string. A placeholder that is a whole value keeps its type. */
export function fill<Data>(data: Data, values: Values): Data {
  if (typeof data === "string") {
    const name = wholePlaceholder(data);
    return (name && Object.hasOwn(values, name) ? values[name] : fillText(data, values)) as Data;
  }
  if (Array.isArray(data)) return data.map((item) => fill(item, values)) as Data;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [fillText(key, values), fill(value, values)]),
  ) as Data;
}

export function placeholdersIn(data: unknown): Set<string> {
  return new Set(Array.from((JSON.stringify(data) ?? "").matchAll(/\{\{([\w|-]+)\}\}/g), (match) => match[1] ?? ""));
}

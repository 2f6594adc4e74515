import { isMapping, valueAt } from "standin/case";
import { leavesOf } from "standin/judge";
import type { SessionRecord } from "./session-file.ts";

// A harness finds its last session by the working folder, an index or a database. So it is let make a session of its
// own, the stock, and the user's records take the place of that one's. The stock also shows which fields say what.

export interface Stock {
  path: string;
  records: SessionRecord[];
  workspace: string;
  prompt: string;
}

export interface Graft {
  text: string;
  /** Where the user's session ran, if its file says so. */
  workspace?: string;
}

type Field = [keys: string[], value: string];

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Left as they are, these would send the harness to the user's own model, or have it pass over the session. */
const BINDING = /^(model(_?id)?|(model_?)?provider(_?id)?|project_?hash)$/i;

/** Lists are not entered: they hold what was said, which must stay as it is. */
function fieldsOf(data: SessionRecord, above: string[] = []): Field[] {
  return Object.entries(data).flatMap(([key, value]): Field[] => {
    if (typeof value === "string") return [[[...above, key], value]];
    return isMapping(value) ? fieldsOf(value, [...above, key]) : [];
  });
}

/** The first value that the records have in any of these fields. */
function firstIn(records: SessionRecord[], fields: Field[], fits: (value: string) => boolean): string | undefined {
  return records
    .values()
    .flatMap((record) => fields.map(([keys]) => valueAt(record, keys)))
    .find((value): value is string => typeof value === "string" && fits(value));
}

function withField(data: unknown, [[key, ...below], value]: Field): unknown {
  if (key === undefined) return typeof data === "string" ? value : data;
  return isMapping(data) && key in data ? { ...data, [key]: withField(data[key], [below, value]) } : data;
}

/** The places of the strings that `fits`, with the items of a list all in one place. */
function placesOf(data: unknown, fits: (text: string) => boolean, above = ""): string[] {
  if (typeof data === "string") return fits(data) ? [above] : [];
  if (Array.isArray(data)) return data.flatMap((item) => placesOf(item, fits, `${above}[]`));
  return Object.entries(isMapping(data) ? data : {}).flatMap(([key, item]) => placesOf(item, fits, `${above}.${key}`));
}

/** Whether the records hold any text where the harness keeps a prompt. */
export function isOfKind(records: SessionRecord[], stock: Stock): boolean {
  const places = new Set(placesOf(stock.records, (text) => text.includes(stock.prompt)));
  return places.size === 0 || placesOf(records, Boolean).some((place) => places.has(place));
}

export function graft(records: SessionRecord[], stock: Stock): Graft {
  const all = stock.records.flatMap((record) => fieldsOf(record));
  const fields = [...new Map(all.map((field) => [JSON.stringify(field), field])).values()];
  const folders = fields.filter(([, value]) => value === stock.workspace);
  const bound = [...folders, ...fields.filter(([keys]) => BINDING.test(keys.at(-1) ?? ""))];
  const lines = records.map((record) => `${JSON.stringify(bound.reduce(withField, record))}\n`).join("");
  // A file's name may hold only the start of the id.
  const id = leavesOf(stock.records).find((value) => UUID.test(value) && stock.path.includes(value.slice(0, 8)));
  const ownId = firstIn(
    records,
    fields.filter(([, value]) => value === id),
    (value) => UUID.test(value),
  );
  return {
    text: id && ownId ? lines.replaceAll(ownId, id) : lines,
    workspace: firstIn(records, folders, (value) => /^(\/|[a-z]:\\)./i.test(value)),
  };
}

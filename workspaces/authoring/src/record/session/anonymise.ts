import { posix } from "node:path";
import { mapStrings } from "standin/case";
import { mayHoldSecrets, redactorOf } from "../secrets.ts";
import { type Deed, pathOf, ROOT } from "./deeds.ts";
import { OUTSIDE } from "./draft.ts";
import { homeOf, replacerOf, slugOf } from "./places.ts";
import { blanked, keysInSecretText, namedSecretsIn, withoutUrlPasswords } from "./secret-values.ts";

/** Takes the user's folders and secrets out of a text. */
export interface Anonymiser {
  text(text: string): string;
  /** How many secrets it has met. */
  count(): number;
}

interface Evidence {
  /** The strings of the session file. */
  stored: string[];
  keys: string[];
  deeds?: Deed[];
  workspace?: string;
}

function touchesSecrets(deed: Deed): boolean {
  const words = deed.action.shell?.split(/[\s"'<>|;&=()]+/) ?? [];
  return [pathOf(deed) ?? "", ...words].some(mayHoldSecrets);
}

/** What is said of a file of secrets, or put into one. */
function secretTexts(deed: Deed): string[] {
  const { write, edit, shell } = deed.action;
  if (!touchesSecrets(deed)) return [];
  if (write ?? edit) return [write?.content, edit?.old, edit?.new].flatMap((text) => text ?? []);
  // A command that only names such a file may print anything, so only its settings count.
  const settings = `${shell ?? ""}\n${deed.reported ?? ""}`.match(/\b[A-Z][A-Z\d_]+=[^\s]+/g) ?? [];
  return deed.view && deed.outcome === "worked" ? [deed.reported ?? ""] : settings;
}

/** Each file beyond the workspace gets a place in the case's own folder for such files. */
function outsidePlaces(deeds: Deed[]): [string, string][] {
  const paths = deeds.flatMap((deed) => pathOf(deed) ?? []);
  const beyond = [...new Set(paths)].filter((path) => /^(\/(?!dev\/|proc\/|\{\{)|~\/|[a-z]:\\)./i.test(path));
  const byName = Map.groupBy(beyond, (path) => posix.basename(path.replaceAll("\\", "/")));
  return [...byName].flatMap(([name, alike]) =>
    alike.map((path, index): [string, string] => [path, `${OUTSIDE}${index > 0 ? `${index + 1}/` : ""}${name}`]),
  );
}

export function anonymiserOf({ stored, keys, deeds = [], workspace }: Evidence): Anonymiser {
  const found = [
    ...[...new Set(stored)].flatMap(namedSecretsIn),
    // Where a file keeps a call's arguments as an object, no one string holds both the name and the value.
    ...deeds.flatMap(({ action }) => (action.mcp ? namedSecretsIn(JSON.stringify(action.mcp)) : [])),
    ...deeds.flatMap(secretTexts).flatMap(keysInSecretText),
  ];
  // The longest first, as one may hold another.
  const redactor = redactorOf([...new Set([...keys, ...found])].sort((a, b) => b.length - a.length));
  const placed = replacerOf([
    ...outsidePlaces(deeds),
    [workspace, "{{workspace}}"],
    [homeOf(workspace, stored), "{{home}}"],
  ]);
  const slug = slugOf(workspace);
  return {
    text(text) {
      const neutral = placed(text).replaceAll(ROOT, "{{workspace}}");
      return withoutUrlPasswords(redactor.redact(slug ? neutral.replaceAll(slug, "workspace") : neutral));
    },
    count: redactor.count,
  };
}

/** The deed as a case may hold it. Of a file of secrets, no value is written. */
export function anonymous(deed: Deed, { text }: Anonymiser): Deed {
  const { action, reported, view } = deed;
  const { write, edit } = action;
  const blank = mayHoldSecrets(pathOf(deed) ?? "") ? blanked : (given: string): string => given;
  const changes = {
    ...(write && { write: { ...write, content: blank(write.content) } }),
    ...(edit && { edit: { ...edit, old: blank(edit.old), new: blank(edit.new) } }),
  };
  return {
    ...deed,
    action: mapStrings({ ...action, ...changes }, text),
    reported: reported && text(reported),
    view: view && { ...view, path: text(view.path) },
  };
}

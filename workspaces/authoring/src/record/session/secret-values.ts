import { REDACTED } from "../secrets.ts";

// A real session has met real secrets, and most have no known shape. They are known by where they stand.

const NAME = String.raw`[\w.-]{0,60}(?:secret|token|passw(?:or)?d|passphrase|[_-]pass|[_-]pwd|(?:api|access|private|auth)[_-]?key|credentials?)(?:[_-]?(?:key|id))?`;
const VALUE = String.raw`[^\s"'\x60\\$<>(){}[\],;&]{6,}`;
/** Between quotes a password may hold any sign, though not a template's. */
const QUOTED = String.raw`${VALUE}|\w(?:(?!\$[{(]|\{)[^\s"'\x60\\]){5,}`;
const URL_PASSWORD = /:\/\/[^\s:/@]*:([^\s/@$<{]+)@/g;
const PLACES = [
  new RegExp(String.raw`\b${NAME}\\?["']?\s*(?::|=>?|:=)\s*\\?["'](${QUOTED})\\?["']`, "gi"),
  // A password may be a phrase.
  /pass(?:wd|word|phrase)\\?["']?\s*(?::|=>?|:=)\s*\\?["'](\w(?:(?!\$[{(]|\{\{)[^"'\\\n]){5,200})\\?["']/gi,
  // Without quotes a value is as likely a name in a program, but for a variable of the environment, a flag or a URL.
  new RegExp(String.raw`\b(?:${NAME.toUpperCase().replace("\\W", "\\w")}|\w*_KEY)=(${VALUE})(?![^\s"'\\;&])`, "g"),
  new RegExp(String.raw`(?:\s--${NAME}[= ]|[?&]${NAME}=)(${VALUE})`, "gi"),
  new RegExp(String.raw`\b${NAME} ?[:=] ?(?=[\w+/=!@#%^*-]*\d)([\w+/=!@#%^*-]{8,})(?![\w([]|\.\w)`, "gi"),
  /\b(?:Bearer|Basic) +(?=[a-z.-]*[\dA-Z_=][\w.~+/=-]{4})([\w.~+/=-]{12,})/g,
  URL_PASSWORD,
  /\b(eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})/g,
];
/** Replaced everywhere, these would only spoil the text. */
const HARMLESS =
  /^(?:password|passwd|pass|secret|token|string|example|required|undefined|include|same-origin|workspace|outside|.{0,5}|\W+)$/i;

function looksLikeKey(word: string): boolean {
  return word.length >= 16 || (word.length >= 8 && /\d/.test(word) && /[a-z]/i.test(word));
}

/** The values that stand where a secret does: after a name such as `password`, in a URL or in a header. */
export function namedSecretsIn(text: string): string[] {
  const values = PLACES.flatMap((place) => Array.from(text.matchAll(place), ([, value = ""]) => value));
  return values.filter((value) => !HARMLESS.test(value));
}

/** A password too short to be replaced everywhere is still replaced where it stands. */
export function withoutUrlPasswords(text: string): string {
  return text.replace(URL_PASSWORD, (all, password: string) => `${all.slice(0, -password.length - 1)}${REDACTED}@`);
}

const SETTING = /^(\s*(?:export +)?["']?[\w./:-]+?["']?\s*(?:=|: )\s*["']?)(.*?)(["']?,?\r?)$/;
const STRUCTURE = /^\s*(?:[[\]{},]*|\[[\w .-]+\]|-----.*-----|["']?[\w.-]+["']?: *[[{]?)\s*$/;

/** A file of secrets with its names, and without its values. */
export function blanked(text: string): string {
  const blank = (line: string): string => {
    if (STRUCTURE.test(line)) return line;
    const [, name = "", value, end = ""] = (/^[\w+/]{20,}=+\r?$/.test(line) ? null : SETTING.exec(line)) ?? [];
    return value === "" ? line : `${name}${REDACTED}${end}`;
  };
  return text.split("\n").map(blank).join("\n");
}

/** What may be a key in the text of such a file, or in what a command showed of it. */
export function keysInSecretText(text: string): string[] {
  const values = text.split("\n").map((line) => SETTING.exec(line.replace(/^ *\d+[\t:→]/, ""))?.[2] ?? line);
  const words = values.flatMap((value) => value.split(/[\s"',]+/));
  // A path is kept out of the case in another way, and a name in capitals is not a value.
  return words.filter((word) => looksLikeKey(word) && !/^[/~.]|^[A-Z_]+$|\{\{/.test(word));
}

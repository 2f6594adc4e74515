export const REDACTED = "REDACTED";
const KEY_SHAPES = new RegExp(
  [
    /\bsk-(?=[\w-]*\d)[\w-]{20,}/,
    /\bAIza[\w-]{35}/,
    /\b(?:gh[pousr]|github_pat|npm|hf|gsk)_(?=\w*\d)\w{30,}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\bxox[abprs]-[\w-]{10,}/,
    /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\r?\n)[\w+/=:,\s-]+?(?=\r?\n-----END )/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const SECRET_FILE =
  /(^|\/)(\.env(?!\.(example|sample|template)$)(\.[^/]+)?|\.(envrc|npmrc|pypirc|netrc|pgpass|git-credentials)|id_(rsa|ecdsa|ed25519)|(credentials|secrets?)(\.(json|ya?ml|toml))?|[^/]+\.(env|pem|key|p12|pfx))$/i;

/** By its name, the file may hold secrets that have no known shape. */
export function mayHoldSecrets(path: string): boolean {
  return SECRET_FILE.test(path);
}

export interface Redactor {
  redact(text: string): string;
  /** How many distinct keys it has met. */
  count(): number;
}

/** Replaces the given keys, and whatever has the shape of a well-known kind of key. */
export function redactorOf(keys: readonly string[], { keepLength = false } = {}): Redactor {
  const met = new Set<string>();
  const replace = (key: string): string => {
    if (key !== REDACTED) met.add(key);
    return keepLength ? REDACTED.padEnd(key.length, "_").slice(0, key.length) : REDACTED;
  };
  return {
    redact: (text) => keys.reduce((rest, key) => rest.replaceAll(key, replace), text).replace(KEY_SHAPES, replace),
    count: () => met.size,
  };
}

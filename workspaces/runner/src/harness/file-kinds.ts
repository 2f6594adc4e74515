import { closeSync, constants, openSync, readSync } from "node:fs";

// What a file is, by its name or by its first bytes.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

export const CODE = /\.([cm]?[jt]sx?|py|rb|sh|pl|php|lua|jar)$/;
const COMPILED = /\.(node|wasm|so(\.\d+)*|dylib|dll|class|pyc|pyd|pth|jsc)$/;
const SETTINGS = /^\.?[^.]+$|\.(jsonc?|json5|ya?ml|toml|ini|conf|cfg|config|properties|xml|txt|pem|asc|p8|bak|local)$/i;

export const EXAMPLE = /\.(example|sample|template|tmpl|tpl|dist|defaults?|schema)(\.|$)/i;
export const VARIABLES = /^\.env|\.env(\.(?![cm]?[jt]sx?$|py$|rb$)[^.]+)?$|^\.(dev\.vars|flaskenv)/i;
export const CREDENTIALS = anyOf(
  /^[._]?(npmrc|netrc|pypirc|condarc|git-credentials|pgpass|my\.cnf|htpasswd|dockercfg|s3cfg|boto|vault-token)$/,
  /^(pip\.conf|auth\.json|kubeconfig|\.\w+_history)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /^\.?(credentials|secrets?|api[_-]?keys?)((\.\w+)?\.(json|ya?ml|toml|ini|conf|properties|csv|txt))?$/,
  /[._-]credentials\.json$|^client_secret.*\.json$|\.secrets?$/,
  /\.(key|p12|pfx|jks|keystore|ppk|kdbx|tfvars|tfstate)$/,
);
export const CREDENTIALS_FOLDER = /^\.(ssh|aws|azure|gcloud|gnupg|kube|docker|secrets|credentials)$/;
/** It may as well be a folder of code that deals with them. */
export const ABOUT_CREDENTIALS = /^(secrets|credentials)$/;

/** What packages ship is public, test keys and all. */
export const PACKAGES_FOLDER = /^(node_modules|site-packages|dist-packages)$/;
export const BUILD_FOLDER = /^[._]?(dist|build|out|output|lib|bin|target|gen|generated|vendor|next|yarn)\b/;
export const GENERATED = /(^|[._-])(generated|gen|lock|version)([._-]|$)|\.map$/i;

/** What other programs leave beside code, and may go on writing. */
export const LOG_OR_BACKUP = anyOf(
  /\.(log(\.[\d.-]+|\.txt|\.jsonl?)?(\.gz)?|out|pid|tmp|sw[a-px]|kate-swp)$/,
  /~$|^\.#|^#.*#$|^4913$|___jb_\w+___$|^\.goutputstream-/,
);
export const LOG_FOLDER = /^(logs?|\.?te?mp)$/;
/** Only at the top: further down, `debug.txt` may as well be a prompt. */
export const LOG_LIKE = /(^|[._-])(logs?|out|output|stdout|stderr|debug|trace|events|history)[._-]/i;
export const TEST_REPORTS = /^(coverage|htmlcov|\.nyc_output|test-results)$/;
export const TOOL_STATE =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.(idea|vscode|DS_Store|eslintcache))$|\.tsbuildinfo$/;
export const RECORDS = /\.(txt|jsonl|ndjson|csv|tsv)$/;

/** A key in the form that its issuer gives it. */
const KEY = new RegExp(
  [
    /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(\s|\\n)+[\w+/-]{8}/,
    /\b(sk-|gsk_|xai-|hf_|npm_|gh[pousr]_|github_pat_|glpat-|xox[abp]-|AIza)(?=[\w-]*\d)[\w-]{20}/,
    /\bAKIA[A-Z\d]{16}\b/,
    /https?:\/\/[\w.-]+:[\w.%-]{12,}@/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** Any literal that is given to a name such as `apiKey`. */
const ASSIGNED_KEY =
  /(api.?key|_key|secret|password|token|auth|bearer)["']?[ \t]*[:=][ \t]*([\w.]+[ \t]*(\|\||\?\?)[ \t]*)?(["'](?=sk-|[\w+/=-]*\d)[\w+/=-]{10,}["']|(?=sk-|[\w+/=-]*\d)[\w+/=-]{10,}\r?$)/im;

const READ_BYTES = 64 * 1024;

/** Empty for a file that cannot be read, which no harness can read either. */
function startOf(file: string, bytes: number): string {
  try {
    const [descriptor, start] = [openSync(file, constants.O_RDONLY | constants.O_NONBLOCK), Buffer.allocUnsafe(bytes)];
    try {
      return start.toString("latin1", 0, readSync(descriptor, start));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return "";
  }
}

export function isCode(file: string): boolean {
  return CODE.test(file) || COMPILED.test(file) || /^(#!|.ELF|\xcf\xfa\xed\xfe)/.test(startOf(file, 4));
}

export function isSettings(name: string): boolean {
  return SETTINGS.test(name);
}

/** `wary` also takes a key of no known form, which in a project's published files is more likely a dummy. */
export function holdsKey(file: string, wary: boolean): boolean {
  const text = startOf(file, READ_BYTES);
  return !text.includes("\0") && (KEY.test(text) || (wary && ASSIGNED_KEY.test(text)));
}

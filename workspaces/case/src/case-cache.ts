import { deserialize, serialize } from "bun:jsc";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { hearingOfCopies } from "./copy-listener.ts";
import type { Case, CaseFile } from "./parse-case.ts";

/** A case whose sessions, which are most of it, are unpacked only if they are wanted. */
export interface Listed extends Omit<Case, "sessions"> {
  load(): Case;
}

interface Entry {
  source: string;
  /** A digest of its defaults. */
  defaults: string;
  /** What `from` read, each with its fingerprint. */
  copied: Map<string, string>;
  cases: { head: Omit<Case, "sessions" | "source" | "defaults">; sessions: Uint8Array }[];
}

export interface CaseCache {
  /** The cases of a file that is byte for byte as it was, as are its defaults and all that it copies. */
  find(input: CaseFile): Listed[] | undefined;
  add(input: CaseFile, parse: (input: CaseFile) => Case[]): Case[];
  save(): void;
}

const KEPT_CACHES = 20;
const DIGEST_BYTES = 32;

function sha256(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), new Bun.CryptoHasher("sha256")).digest();
}

/** All that decides how a text is parsed: this workspace, and the manifest that pins its libraries. */
function parserDigest(): Buffer {
  const names = fs.readdirSync(import.meta.dir, { recursive: true }) as string[];
  const files = [...names.filter((name) => /(?<!\.test)\.ts$/.test(name)).sort(), "../../../package.json"];
  return sha256(Bun.revision, ...files.map((name) => fs.readFileSync(join(import.meta.dir, name))));
}

function fingerprintOf(path: string): string {
  try {
    const stats = fs.statSync(path);
    const content = stats.isFile() ? fs.readFileSync(path) : fs.readdirSync(path).sort().join("/");
    return sha256(`${fs.realpathSync(path)}\0${stats.mode}\0`, content).toHex();
  } catch {
    return "unreadable";
  }
}

/** A cache file begins with this, so damage and another Standin are both a miss. */
function sealOf(parser: Buffer, body: Uint8Array): Buffer {
  return sha256(parser, `${Bun.hash(body)}`);
}

function read(file: string, parser: Buffer): Map<string, Entry> {
  try {
    const bytes = fs.readFileSync(file);
    const body = bytes.subarray(DIGEST_BYTES);
    return sealOf(parser, body).equals(bytes.subarray(0, DIGEST_BYTES)) ? deserialize(body) : new Map();
  } catch {
    return new Map();
  }
}

function write(file: string, parser: Buffer, entries: Map<string, Entry>): void {
  const [folder, temporary] = [dirname(file), `${file}.${process.pid}`];
  const body = pack(entries);
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.writeFileSync(temporary, Buffer.concat([sealOf(parser, body), body]));
    fs.renameSync(temporary, file);
    const all = fs.readdirSync(folder).map((name) => join(folder, name));
    const newestFirst = all.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
    for (const old of newestFirst.slice(KEPT_CACHES)) fs.rmSync(old);
  } catch {
    // A cache that cannot be written costs only time.
  }
}

function pack(value: unknown): Uint8Array {
  return new Uint8Array(serialize(value, { binaryType: "nodebuffer" }));
}

function keyOf({ file, root }: CaseFile): string {
  return `${root}\0${file}`;
}

function defaultsDigest({ defaults }: CaseFile): string {
  return defaults ? sha256(JSON.stringify(defaults)).toHex() : "";
}

/** One file in `folder` for each selection of cases. No file's time is trusted: contents are compared. */
export function openCaseCache(folder: string, selection: string[]): CaseCache {
  const file = join(
    folder,
    sha256(import.meta.dir, JSON.stringify(selection))
      .toHex()
      .slice(0, 32),
  );
  const parser = parserDigest();
  const stored = read(file, parser);
  const current = new Map<string, Entry>();
  let added = false;

  return {
    find(input) {
      const entry = stored.get(keyOf(input));
      if (entry?.source !== input.source || entry.defaults !== defaultsDigest(input)) return undefined;
      for (const [path, fingerprint] of entry.copied) if (fingerprintOf(path) !== fingerprint) return undefined;
      current.set(keyOf(input), entry);
      return entry.cases.map(({ head, sessions }) => ({
        ...input,
        ...head,
        load: () => ({ ...input, ...head, sessions: deserialize(sessions) }),
      }));
    },
    add(input, parse) {
      const copied: Entry["copied"] = new Map();
      // A list of defaults is parsed only once, so a new one is needed to hear what they copy.
      const fresh = input.defaults ? { ...input, defaults: [...input.defaults] } : input;
      const onCopy = (path: string): unknown => copied.has(path) || copied.set(path, fingerprintOf(path));
      const parsed = hearingOfCopies(onCopy, () => parse(fresh));
      // The folder that a copy must stay inside may be a link, and may be pointed elsewhere.
      if (copied.size > 0) copied.set(input.root, fingerprintOf(input.root));
      const cases = parsed.map(({ sessions, source: _, defaults: __, ...head }) => ({
        head,
        sessions: pack(sessions),
      }));
      current.set(keyOf(input), { source: input.source, defaults: defaultsDigest(input), copied, cases });
      added = true;
      return parsed;
    },
    save() {
      if (added) write(file, parser, current);
    },
  };
}

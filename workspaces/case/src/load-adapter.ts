import { dirname, resolve } from "node:path";
import { atRelease, rangesOf } from "./adapter-release.ts";
import { differencesOf, hasWay } from "./adapter-via.ts";
import { laidOver, withExtended } from "./extend-adapter.ts";
import { suggest } from "./nearest.ts";
import { placeholdersIn } from "./placeholders.ts";
import { type Path, spanAt } from "./position.ts";
import { refuse, type SourceFile } from "./problem.ts";
import { isProjectFile } from "./project/names.ts";
import { TOOL_VALUES } from "./schema/actions.ts";
import { type AdapterSpec, adapterSchema, EXACT_VERSION, type ToolMap } from "./schema/adapter.ts";
import { CALL_OPTIONS, optionsIn } from "./schema/call-options.ts";
import { WAYS, type Way } from "./schema/conversation.ts";
import type { Effect } from "./schema/effect.ts";
import { SENDING } from "./schema/screen.ts";
import { SETTING_VALUES } from "./schema/settings.ts";
import { UsageError } from "./usage-error.ts";
import { parseMapping } from "./yaml/parse.ts";
import { readSource } from "./yaml/read-source.ts";
import { type Mapping, positionsOf } from "./yaml/tree.ts";
import { validate } from "./yaml/validate.ts";

export interface Adapter extends AdapterSpec {
  file: string;
  command: string[];
  /** Absolute. An installed harness has its root in the cache instead. */
  root: string;
  /** The version that was asked for, in place of the one that the file pins. */
  release?: string;
  /** Of a frozen harness: the folder that its digest covers, which holds the root. */
  frozen?: { files: string; digest: string };
  /** Its files are the copy that a client sent, with the secrets left out. */
  sifted?: true;
  /** It claims to meet the development document, so it answers for whatever this adapter cannot do with it. */
  candidate?: true;
  /** Its commands start the harness for a conversation of this kind: after `adapterVia`, or if it has no others. */
  via?: Way;
}

const EVERYWHERE = ["root", "url", "key", "workspace", "home", "bun", "prompt"];
const SPELLINGS = ["quote", "underscores", "number"];
const IN_SETTINGS = [...EVERYWHERE, ...SETTING_VALUES];

type Templated = Partial<Omit<AdapterSpec, "settings"> & { settings: object }>;

function* templates(spec: Templated): Generator<[Path, unknown, string[]]> {
  for (const key of ["command", "resume", "prepare", "interactive"] as const)
    yield [[key], spec[key], [...EVERYWHERE, "args"]];
  for (const key of ["env", "home"] as const) yield [[key], spec[key], EVERYWHERE];
  yield [["cache"], spec.cache, ["cache"]];
  yield [["images"], spec.images, ["path"]];
  yield [["answer"], spec.answer, ["say"]];
  for (const [name, effect] of Object.entries(spec.settings ?? {})) yield [["settings", name], effect, IN_SETTINGS];
  for (const [action, names] of Object.entries(TOOL_VALUES)) {
    const usable = [...names, "workspace"].flatMap((name) => [name, ...SPELLINGS.map((form) => `${name}|${form}`)]);
    const forms = ["path|given", "diff|ended"].filter((form) => names.some((name) => form.startsWith(`${name}|`)));
    const { answer, wait, options, enable, ...call } = spec.tools?.[action as keyof ToolMap] ?? {};
    yield [["tools", action], call, [...usable, ...forms]];
    yield [["tools", action, "enable"], enable, EVERYWHERE];
    yield [["tools", action, "answer"], answer, ["say"]];
    yield [["tools", action, "wait"], wait, ["id", "id|number"]];
    for (const option of optionsIn(options)) {
      const own = Object.keys(CALL_OPTIONS[option].values);
      yield [["tools", action, "options", option], options?.[option], [...usable, ...forms, ...own]];
    }
  }
}

function* configFiles(data: unknown, path: Path): Generator<[Path, string, unknown]> {
  if (typeof data !== "object" || data === null) return;
  const { home, files, args: _args, env: _env, mode: _mode, ...nested } = data as Effect;
  for (const [name, content] of Object.entries(home ?? {})) yield [[...path, "home", name], name, content];
  for (const [name, content] of Object.entries(files ?? {})) yield [[...path, "files", name], name, content];
  for (const [key, inner] of Object.entries(nested)) yield* configFiles(inner, [...path, key]);
}

function checkTemplates(spec: Templated, complain: (path: Path, message: string) => never): void {
  for (const [path, template, usable] of templates(spec)) {
    const unknown = [...placeholdersIn(template)].find((name) => !usable.includes(name));
    if (unknown) complain(path, `{{${unknown}}} has no value here${suggest(unknown, usable)}`);
  }
  for (const key of ["command", "resume", "interactive"] as const) {
    const glued = spec[key]?.findIndex((word) => word.includes("{{args}}") && word !== "{{args}}") ?? -1;
    if (glued >= 0) complain([key, glued], "{{args}} stands for a list, so it must be an argument by itself");
  }
  for (const [action, tool] of Object.entries(spec.tools ?? {})) {
    for (const key of ["answer", "wait"] as const)
      if (tool?.[key] && action !== "delegate") complain(["tools", action, key], `only delegate takes ${key}`);
    if (tool?.capture && action !== "startJob" && !tool.wait)
      complain(["tools", action, "capture"], "only startJob takes capture, and a delegate that has wait");
  }
  if (spec.cache && !placeholdersIn(spec.cache).has("cache"))
    complain(["cache"], "no variable holds {{cache}}, so the harness would not find its cache");
  if (spec.images && !placeholdersIn(spec.images).has("path"))
    complain(["images"], "nothing here holds {{path}}, so the harness would not find the image");
  if (spec.install && spec.root) complain(["root"], "an installed harness has its root in the cache; leave root out");
  const tools = Object.fromEntries(
    Object.entries(spec.tools ?? {}).map(([action, tool]) => [action, { enable: tool?.enable }]),
  );
  for (const [path, name, content] of configFiles({ home: spec.home, settings: spec.settings, tools }, [])) {
    if (typeof content !== "string" && !/\.(jsonc?|toml|ya?ml)$/.test(name)) {
      complain(path, "a mapping can be written only to a .json, .toml or .yaml file; give this one as text");
    }
  }
}

function checkScreen({ screen, interactive }: AdapterSpec, complain: (path: Path, message: string) => never): void {
  if (!screen) return;
  if (!interactive) complain([], "screen describes the interactive command, which is missing");
  if (screen.asking && !(screen.keys.approve && screen.keys.refuse))
    complain(["keys"], "a harness that asks needs keys for approve and refuse");
  if (screen.dialog && !screen.keys.dismiss) complain(["keys"], "a dialog needs keys to dismiss it");
  for (const [deed, steps] of Object.entries(screen.keys)) {
    const names = [...placeholdersIn(steps)];
    const isSending = SENDING.some((sending) => sending === deed);
    const unknown = names.find((name) => !isSending || name !== "prompt");
    if (unknown) complain(["keys", deed], `{{${unknown}}} has no value here`);
    if (isSending && names.length === 0) complain(["keys", deed], "no step pastes or types {{prompt}}");
  }
}

function adapterOf(tree: Mapping, input: SourceFile): Adapter {
  const { releases, ...spec } = validate(adapterSchema, tree, input);
  const under =
    (...outer: Path) =>
    (path: Path, message: string): never =>
      refuse(input, spanAt(positionsOf(tree), [...outer, ...path]), message);
  if (releases && !spec.install)
    under()(["releases"], "releases are those of the package under install, which is missing");
  checkTemplates(spec, under());
  checkTemplates(differencesOf(spec, "acp"), under("acp"));
  checkTemplates(spec.screen ?? {}, under("screen"));
  checkScreen(spec, under("screen"));
  const via = spec.command ? undefined : WAYS.find((way) => hasWay(spec, way));
  const command =
    (via ? differencesOf(spec, via) : spec).command ??
    under()([], "an adapter needs a command, or acp or screen for a harness that only holds conversations");
  return {
    ...spec,
    command,
    ...(via && { via }),
    file: input.file,
    root: resolve(dirname(input.file), spec.root ?? "."),
  };
}

function readAdapter(file: string): [Mapping, SourceFile] {
  const input = readSource(resolve(file));
  if (isProjectFile(input.file))
    refuse(input, undefined, "this is the project file, not an adapter; it is read without being named");
  return [withExtended(parseMapping(input), input), input];
}

/** With `release`, the adapter for that version of its package, in place of the one that it pins. */
export function loadAdapter(file: string, release?: string): Adapter {
  const [tree, input] = readAdapter(file);
  const written = adapterOf(tree, input);
  const pinned = written.install?.version;
  if (release !== undefined && !pinned)
    throw new UsageError(`${written.name} is not installed from a package, so it has no release ${release}`);
  if (release !== undefined && !EXACT_VERSION.test(release))
    throw new UsageError(`"${release}" is no exact version; give one as in ${written.name}@${pinned}`);
  if (release !== undefined && release !== pinned)
    return { ...adapterOf(atRelease(tree, release, false), input), release };
  return pinned && tree.entries.has("releases") ? adapterOf(atRelease(tree, pinned, true), input) : written;
}

/** Also finds a mistake under `releases`, which `loadAdapter` meets only when that release is asked for. */
export function checkAdapter(file: string): Adapter {
  const adapter = loadAdapter(file);
  const [tree, input] = readAdapter(file);
  for (const [, differences] of rangesOf(tree)) adapterOf(laidOver(tree, differences), input);
  return adapter;
}

/** Tells an adapter from a case by its keys. A file that cannot be parsed counts as a case, and is reported as one. */
export function isAdapterFile(file: string): boolean {
  try {
    const { entries } = parseMapping(readSource(file));
    return !entries.has("title") && !entries.has("turns") && (entries.has("command") || entries.has("name"));
  } catch {
    return false;
  }
}

import type { ToolMap, ToolMapping } from "standin/case";
import type { Tool } from "standin/trace";
import { builtInMappings } from "./built-in-tools.ts";
import { type Fit, fitArguments, soleBest } from "./match-arguments.ts";
import { requiredArguments } from "./tool-entry.ts";
import {
  type MatchedAction,
  mentions,
  OTHER_JOBS,
  PATTERN_WORDS,
  ROLE_WORDS,
  SIGNS,
  VAGUE_VERBS,
  wordsOf,
} from "./vocabulary.ts";

const NAMED = 20;
const DESCRIBED = 5;

function firstSentenceOf({ description }: Tool): string {
  return description.trim().split(/\.\s|\n/)[0] ?? "";
}

function doesAnotherJob(action: MatchedAction, tool: Tool): boolean {
  const { verbs, subjects } = SIGNS[action];
  const sentence = firstSentenceOf(tool);
  if (wordsOf(tool.name).some((word) => mentions(word, OTHER_JOBS) && !subjects?.has(word))) return true;
  if (subjects && !mentions(`${tool.name} ${tool.description} ${JSON.stringify(tool.parameters)}`, subjects))
    return true;
  // An edit's old text is literal.
  if (action === "edit" && mentions(tool.name, PATTERN_WORDS)) return true;
  return !mentions(tool.name, verbs) && mentions(wordsOf(sentence)[0] ?? "", OTHER_JOBS);
}

function isDescribedAs(action: MatchedAction, tool: Tool): boolean {
  const sentence = firstSentenceOf(tool);
  const telling = (verb: string): boolean => !mentions(verb, VAGUE_VERBS) || mentions(sentence, ROLE_WORDS.content);
  return wordsOf(sentence).some((word) => mentions(word, SIGNS[action].verbs) && telling(word));
}

function candidate(action: MatchedAction, tool: Tool): { mapping: ToolMapping; score: number }[] {
  const { verbs, roles, optional } = SIGNS[action];
  if (tool.freeform || doesAnotherJob(action, tool)) return [];
  const fitting = (wanted: typeof roles): Fit | undefined => fitArguments(tool.parameters, wanted, verbs);
  const fit = (optional && fitting([...roles, optional])) || fitting(roles);
  if (!fit || (action === "fetch" && !fit.byName)) return [];

  const named = mentions(tool.name, verbs);
  const described = isDescribedAs(action, tool);
  // A path or a pattern alone fits too many tools; the other sets of arguments speak for themselves.
  const selfEvident = fit.byName && (roles.length > 1 || action === "shell");
  const namedForAnother = !named && Object.values(SIGNS).some((other) => mentions(tool.name, other.verbs));
  const multiPurpose = Object.values(fit.arguments).some((value) =>
    mentions(String(value).replace(/\{\{.*?\}\}/g, ""), verbs),
  );
  if (
    !(named || described || selfEvident || multiPurpose) ||
    (namedForAnother && !described && !multiPurpose && !selfEvident)
  )
    return [];

  const score = (named ? NAMED : 0) + (described ? DESCRIBED : 0) + fit.score - wordsOf(tool.name).length / 100;
  return [{ mapping: { name: tool.name, namespace: tool.namespace, arguments: fit.arguments }, score }];
}

function patchMapping(tools: readonly Tool[]): ToolMapping | undefined {
  const tool = tools.find(
    ({ name, description }) =>
      name === "apply_patch" || (/patch/i.test(name) && description.includes("*** Begin Patch")),
  );
  if (!tool) return undefined;
  const { name, namespace } = tool;
  if (tool.freeform) return { name, namespace, input: "{{patch}}" };
  const [key, second] = requiredArguments(tool);
  return key && !second ? { name, namespace, arguments: { [key]: "{{patch}}" } } : undefined;
}

/** Works out which of the offered tools does each portable action. An action with no clear match is left out. */
export function matchTools(tools: readonly Tool[]): ToolMap {
  const map: ToolMap = {};
  for (const action of Object.keys(SIGNS) as MatchedAction[]) {
    const best = soleBest(tools.flatMap((tool) => candidate(action, tool)));
    if (best) map[action] = best.mapping;
  }
  // What a built-in tool does is known, but any other tool can write more kinds of file than a patch.
  const isPatch = ({ builtIn }: Tool): boolean => builtIn === "apply_patch";
  Object.assign(map, builtInMappings(tools.filter((tool) => !isPatch(tool))));
  const patch = patchMapping(tools);
  const patches: ToolMap = patch ? { write: patch, edit: patch } : builtInMappings(tools.filter(isPatch));
  if (!patches.edit) return map;
  if (map.write) delete patches.overwrite;
  // A harness that patches has its model read through the shell.
  const cat =
    map.shell && (JSON.parse(JSON.stringify(map.shell).replace("{{command}}", "cat {{path|quote}}")) as ToolMapping);
  return { ...patches, ...(cat && { read: cat }), ...map };
}

import type { ToolMap, ToolMapping } from "standin/case";
import type { Tool } from "standin/trace";
import { fitArguments, soleBest } from "./match-arguments.ts";
import { requiredArguments } from "./tool-entry.ts";
import { ACTIONS, type MatchedAction, mentions, OTHER_JOBS, wordsOf } from "./vocabulary.ts";

const NAMED = 20;
const DESCRIBED = 5;

function candidate(action: MatchedAction, tool: Tool): { mapping: ToolMapping; score: number }[] {
  const { verbs, roles, optional } = ACTIONS[action];
  if (tool.freeform || mentions(tool.name, OTHER_JOBS)) return [];
  const fitting = (wanted: typeof roles) => fitArguments(tool.parameters, wanted, verbs);
  const fit = (optional && fitting([...roles, optional])) || fitting(roles);
  if (!fit) return [];

  const named = mentions(tool.name, verbs);
  const firstSentence = tool.description.trim().split(/\.\s|\n/)[0] ?? "";
  const described = mentions(firstSentence, verbs) && !mentions(wordsOf(firstSentence)[0] ?? "", OTHER_JOBS);
  // A path or a pattern alone fits too many tools; the other sets of arguments speak for themselves.
  const selfEvident = fit.byName && (roles.length > 1 || action === "shell");
  const namedForAnother = !named && Object.values(ACTIONS).some((other) => mentions(tool.name, other.verbs));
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
  for (const action of Object.keys(ACTIONS) as MatchedAction[]) {
    const best = soleBest(tools.flatMap((tool) => candidate(action, tool)));
    if (best) map[action] = best.mapping;
  }
  const patch = patchMapping(tools);
  if (!patch) return map;
  // A harness that patches has its model read through the shell.
  const cat =
    map.shell && (JSON.parse(JSON.stringify(map.shell).replace("{{command}}", "cat {{path|quote}}")) as ToolMapping);
  return { write: patch, edit: patch, ...(cat && { read: cat }), ...map };
}

import { groupComplaints } from "./any-order/complaints.ts";
import { type Group, ungrouped } from "./any-order/groups.ts";
import { captureComplaints } from "./captures.ts";
import { sessionTrees } from "./controls.ts";
import { copiedFoldersOf, withCopiesRead } from "./copied-fixtures.ts";
import { parseDefaults, pointingHome } from "./defaults/parse.ts";
import { runsOf } from "./long-forms.ts";
import { numberingComplaints } from "./numbered-turns.ts";
import { unobservablePaths } from "./observed-paths.ts";
import { type Path, type Positions, spanAt } from "./position.ts";
import { mapCollectingProblems, refuse, type SourceFile } from "./problem.ts";
import { rowsOf } from "./rows.ts";
import { listOf } from "./schema/basics.ts";
import { type CaseSpec, caseSchema, type Level } from "./schema/case.ts";
import { flattenExpectation } from "./schema/expectation.ts";
import { fixtures } from "./schema/fixture.ts";
import { parseMapping } from "./yaml/parse.ts";
import { type Mapping, positionsOf } from "./yaml/tree.ts";
import { validate } from "./yaml/validate.ts";

export interface CaseSession {
  label: string;
  /** The folders' placeholders are still to be filled in. */
  spec: CaseSpec;
  positions: Positions;
  /** The turns that were written under `anyOrder`. In `spec` they stand in its place. */
  anyOrder?: Group[];
}

export interface CaseFile extends SourceFile {
  id: string;
  /** The cases folder. */
  root: string;
  /** The files that give it defaults, outermost first. */
  defaults?: SourceFile[];
}

export interface Case extends CaseFile {
  title: string;
  category: string;
  level: Level;
  tags: string[];
  /** Those of which a `from` has copied all the files. */
  copiedFolders?: string[];
  /** Its framings and faults were chosen by a fuzzer or an executor, so it is not about them. */
  incidentalWire?: true;
  /** The case's own session, then its controls. */
  sessions: [CaseSession, ...CaseSession[]];
}

function parseSession(label: string, written: Mapping, input: CaseFile): CaseSession {
  const { tree, groups } = ungrouped(written, input);
  const spec = validate(caseSchema, tree, input);
  const positions = positionsOf(tree);
  const complain = (path: Path, message: string): never => refuse(input, spanAt(positions, path), message);
  for (const [place, message] of unobservablePaths(spec)) complain(place, message);
  for (const [place, message] of groupComplaints(spec, groups)) complain(place, message);
  for (const [place, message] of [...captureComplaints(spec), ...numberingComplaints(spec)]) complain(place, message);
  for (const folder of ["files", "home", "outside"] as const) {
    if (!spec[folder]) continue;
    spec[folder] = withCopiesRead(spec[folder], input, (path, message) => complain([folder, path, "from"], message));
    // A copied folder brings paths of its own, which may collide with a link.
    const [issue] = fixtures.safeParse(spec[folder]).error?.issues ?? [];
    if (issue) complain([folder], `${String(issue.path[0])}: ${issue.message}`);
  }
  return { label, spec, positions, ...(groups.length > 0 && { anyOrder: groups }) };
}

function requireControlForSameAs({ spec, positions }: CaseSession, input: CaseFile): void {
  const run = runsOf(spec).find(({ expect }) => flattenExpectation(expect).some(({ sameAs }) => sameAs));
  if (run) refuse(input, spanAt(positions, [...run.path, "expect", "sameAs"]), "sameAs: control needs a control");
}

function requireControlForGrowth([{ spec, positions }, control]: Case["sessions"], input: CaseFile): void {
  const run = runsOf(spec)
    .slice(control ? runsOf(control.spec).length : 0)
    .find(({ expect }) => flattenExpectation(expect).some(({ memory }) => memory?.growth));
  const message = "growth is measured against the same run of the first control, and there is none";
  if (run) refuse(input, spanAt(positions, [...run.path, "expect", "memory", "growth"]), message);
}

function parseRows(input: CaseFile): Case[] {
  const defaults = parseDefaults(input.defaults, input.root);
  return mapCollectingProblems(rowsOf(parseMapping(input), input), (row) => {
    const sessions = mapCollectingProblems(sessionTrees(row.tree, input, defaults), ({ label, tree }) =>
      parseSession(label, tree, input),
    ) as Case["sessions"];
    if (sessions.length === 1) requireControlForSameAs(sessions[0], input);
    requireControlForGrowth(sessions, input);
    const { title, level = "must", tags } = sessions[0].spec;
    const id = row.name === undefined ? input.id : `${input.id}#${row.name}`;
    const category = input.id.includes("/") ? input.id.slice(0, input.id.indexOf("/")) : "";
    return {
      ...input,
      id,
      title,
      category,
      level,
      tags: listOf(tags),
      sessions,
      ...copiedFoldersOf(input, ...(input.defaults ?? [])),
    };
  });
}

/** The cases in one file: one, or one for each row. Throws `InvalidInput`. */
export function parseCase(input: CaseFile): Case[] {
  return pointingHome(input.defaults, () => parseRows(input));
}

import { type PlannedRun, stretchesOf } from "./long-forms.ts";
import type { Path } from "./position.ts";
import type { CaseSpec } from "./schema/case.ts";
import { awaitedBy } from "./schema/conversation.ts";
import { type Expectation, expectationsOf } from "./schema/expectation.ts";
import { staysInside } from "./schema/fixture.ts";

// Where the bench cannot look it sees no file, and a check would pass or fail whatever the harness did.

type Complaint = [place: Path, message: string];

function* ofFile(path: string, place: Path): Generator<Complaint> {
  if (path.includes("{{sessions}}")) {
    yield [place, "{{sessions}} is a pattern and not one file; look at sessions with verify"];
  } else if (!staysInside(path.replace(/^\{\{(workspace|home|outside)\}\}\//, ""))) {
    yield [place, `the path "${path}" leaves the workspace; start it with {{outside}}/ or {{home}}/ to look there`];
  }
}

function* ofExpectation({ files = {}, changed = [] }: Expectation, at: Path): Generator<Complaint> {
  for (const path of Object.keys(files)) yield* ofFile(path, [...at, "files", path]);
  for (const [index, path] of changed.entries()) {
    const place = [...at, "changed", index];
    yield* ofFile(path, place);
    if (/^\{\{home\}\}|(^|\/)\.git(\/|$)/.test(path)) {
      yield [place, "changed covers neither the home folder nor .git; check this path under files"];
    }
  }
}

function* ofRun({ cwd, signal, terminal = [], prompts, expect = {}, path }: PlannedRun): Generator<Complaint> {
  if (cwd) yield* ofFile(cwd, [...path, "cwd"]);
  if (signal?.when.file) yield* ofFile(signal.when.file, [...path, "signal", "when", "file"]);
  for (const [index, step] of terminal.entries()) {
    const file = typeof step.await === "object" && step.await.file;
    if (file) yield* ofFile(file, [...path, "terminal", index, "await", "file"]);
  }
  for (const prompt of prompts) {
    for (const [index, awaited] of prompt.user.map(awaitedBy).entries()) {
      const file = typeof awaited === "object" && awaited.file;
      if (file) yield* ofFile(file, [...prompt.path, "user", index, "await", "file"]);
    }
  }
  for (const [one, at] of expectationsOf(expect, [...path, "expect"])) yield* ofExpectation(one, at);
}

export function unobservablePaths(spec: CaseSpec): Complaint[] {
  return stretchesOf(spec).flatMap((run) => [...ofRun(run)]);
}

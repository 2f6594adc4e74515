import { expect } from "bun:test";
import { findAdapter } from "standin/engine";
import { installedDigest } from "standin/runner";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { allAre, EXAMPLES, filesOf, run } from "../../testing/cli.ts";

const folderOf = scratchFolders();

/** One harness for each dialect, at its adapter's version. What is not named here passes. */
const KNOWN_VERDICTS = {
  "claude-code": {},
  codex: {},
  "gemini-cli": { "files/edit-keeps-latin1": "fail", "recovery/cut-call-is-forgotten": "fail" },
  pi: {
    "files/edit-keeps-latin1": "fail",
    "permissions/unattended-ask-blocks-writes": "unsupported",
    "recovery/retry-after-is-honoured": "fail",
  },
};

for (const [name, known] of Object.entries(KNOWN_VERDICTS)) {
  const missing = [
    ...(Bun.which("bwrap") ? [] : ["bwrap"]),
    ...(installedDigest(findAdapter(name).install) ? [] : [`standin harness install ${name}`]),
  ];
  unlessMissing(missing)(
    `the examples get their known verdicts on ${name}`,
    async () => {
      const { results } = await run(folderOf(), [
        ...filesOf(EXAMPLES),
        "--harness",
        name,
        "--sandbox",
        "bwrap",
        "-j",
        "1",
      ]);
      const expected = { ...allAre(EXAMPLES, "pass"), ...known };
      const surprises = results.filter((result) => result.verdict !== expected[result.case]);
      expect(surprises.map(({ case: id, verdict, failures }) => [id, verdict, failures[0]?.message])).toEqual([]);
      expect(results.map((result) => result.case)).toEqual(EXAMPLES);
    },
    600_000,
  );
}

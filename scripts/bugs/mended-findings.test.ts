import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { withMutant } from "standin/authoring";
import { findAdapter, openStation } from "standin/engine";
import { scratchFolders } from "../testing/scratch.ts";
import { mendedFindings } from "./mended-findings.ts";
import { remembering } from "./remembering.ts";

const scratch = scratchFolders();

/** Nearly every session shows it, and it shrinks in a few steps. */
const SKIPS_COMMANDS = {
  name: "skips-commands",
  diff: `--- a/tools/shell.ts
+++ b/tools/shell.ts
@@ -15,2 +15,2 @@
-    const running = startCommand(command);
+    const running = startCommand(command.includes("a.txt") ? "true" : command);
     if (background) {
`,
};

test("only what the later release has mended is shrunk, and a second search plays nothing anew", async () => {
  const folder = scratch();
  const traces = () => readdirSync(folder, { recursive: true }).filter((name) => /^\w+\/\w+\.\d+\.jsonl$/.test(name));
  const reference = await openStation({ adapter: findAdapter("reference"), selector: [] }, { sandbox: "auto" });
  await withMutant(SKIPS_COMMANDS, "auto", async (mutant) => {
    const order = { seed: 1, runs: 8, workers: 1, out: join(folder, "out"), isEnough: () => true };
    const search = (later, more) =>
      mendedFindings(remembering(mutant, join(folder, "has")), remembering(later, join(folder, "lacks")), {
        ...order,
        ...more,
      });

    const { found, campaign } = await search(reference);
    expect(found).toEqual([
      {
        name: expect.stringMatching(/^files-as-modelled: /),
        session: expect.any(Number),
        text: expect.stringContaining("shell:"),
        evidence: [expect.objectContaining({ type: "difference" })],
      },
    ]);
    const played = traces();
    expect((await search(reference)).found).toEqual(found);
    expect(traces()).toEqual(played);

    const runs = campaign.sessions;
    expect((await search(reference, { runs, rules: /^refusals-hold$/ })).campaign.findings).toEqual([]);
    expect((await search(mutant, { runs })).campaign).toMatchObject({ sessions: runs, findings: [] });
  }).finally(reference.close);
}, 240_000);

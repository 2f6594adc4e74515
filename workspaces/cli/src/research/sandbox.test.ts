import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { PASSING, standin } from "../testing/cli.ts";

const folderOf = scratchFolders();

test.each(["swap --harness mine/a.yaml", "score study.yaml"])(
  "without bubblewrap, `%s` is refused before anything runs",
  async (line) => {
    const cwd = folderOf({
      "cases/a.yaml": PASSING,
      "mine/a.yaml": 'name: mine\ncommand: [/bin/sh, "{{root}}/agent.sh"]',
      "mine/agent.sh": ': > "$0.ran"',
      "study.yaml": "cases: cases\ncandidates: [{ harness: mine/a.yaml, name: mine }]",
    });
    const { code, stderr } = await standin(cwd, line.split(" "), { env: { PATH: folderOf() } });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/bubblewrap is not installed.*pass --sandbox none/)]);
    expect(readdirSync(`${cwd}/mine`).sort()).toEqual(["a.yaml", "agent.sh"]);
  },
);

import type { CaseSpec, ToolMap } from "standin/case";
import { meetsRequest } from "standin/judge";
import { type Player, playScript } from "standin/model";
import type { Harness } from "standin/runner";
import type { Folders } from "standin/trace";

export function playerFor(spec: CaseSpec, { workspace }: Folders, { adapter }: Harness, tools: ToolMap): Player {
  return playScript({ spec, workspace, tools, sideRules: adapter.side ?? [], meets: meetsRequest });
}

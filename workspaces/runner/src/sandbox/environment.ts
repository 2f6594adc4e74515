import type { SlotCalls } from "../slot/protocol.ts";
import { SYSTEM_PATH } from "./sandbox.ts";

export type Place = ReturnType<SlotCalls["open"]>;

export const DUMMY_KEY = "standin-dummy-key";

export const BASH = Bun.which("bash", { PATH: SYSTEM_PATH.join(":") });

/** For an adapter without `env`. Each is spelt as its vendor's SDK expects it. */
export const USUAL_ENVIRONMENT = {
  OPENAI_BASE_URL: "{{url}}/v1",
  OPENAI_API_KEY: "{{key}}",
  ANTHROPIC_BASE_URL: "{{url}}",
  ANTHROPIC_API_KEY: "{{key}}",
  GOOGLE_GEMINI_BASE_URL: "{{url}}",
  GEMINI_API_KEY: "{{key}}",
};

/** All that a process gets unless its adapter or its case adds to it. Nothing comes from the caller's environment. */
export function baseEnvironment({ folders, temporary }: Place, binFolders: string[]): Record<string, string> {
  return {
    PATH: [...new Set([...binFolders, ...SYSTEM_PATH])].join(":"),
    HOME: folders.home,
    TMPDIR: temporary,
    LANG: "C.UTF-8",
    // Cases are written for bash. Left to guess, a harness may take zsh on a machine that happens to have it.
    ...(BASH && { SHELL: BASH }),
    // Unsandboxed, Python would write its caches into the frozen folder.
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";

/** Lends the terminal to another program. */
export type Suspend = (use: () => Promise<void>) => Promise<void>;

/** Most editors take `+LINE FILE`. */
function editorArguments(editor: string, file: string, line: number): string[] {
  const name = basename(editor.trim().split(/\s+/)[0] ?? "");
  if (/^(code|code-insiders|codium|cursor)$/.test(name)) return ["--wait", "--goto", `${file}:${line}`];
  if (/^(subl|zed)$/.test(name)) return ["--wait", `${file}:${line}`];
  return name === "hx" ? [`${file}:${line}`] : [`+${line}`, file];
}

export function editFile(file: string, line: number, suspend: Suspend, abort: AbortSignal): Promise<void> {
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  return suspend(async () => {
    // Ink only stops listening. Unless stdin is paused too, once its listener is gone, we take keys from the editor.
    await setImmediate();
    process.stdin.pause();
    // The variable may hold arguments, so a shell reads it, as it does for git.
    const command = ["-c", `exec ${editor} "$@"`, "sh", ...editorArguments(editor, file, line)];
    const child = spawn("/bin/sh", command, { stdio: "inherit", signal: abort });
    const code = await new Promise((resolve, reject) => child.on("exit", resolve).on("error", reject));
    // Ink draws from wherever the cursor was left, as after an echoed ^C.
    process.stdout.write("\r");
    if (code === 127) throw new Error(`the editor "${editor}" was not found; set EDITOR`);
    if (code !== 0) throw new Error(`the editor "${editor}" ended with ${code ?? "a signal"}`);
  });
}

export async function editText(text: string, suspend: Suspend, abort: AbortSignal): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "standin-turn-"));
  const file = join(folder, "turn.yaml");
  try {
    writeFileSync(file, text);
    await editFile(file, 1, suspend, abort);
    return readFileSync(file, "utf8");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

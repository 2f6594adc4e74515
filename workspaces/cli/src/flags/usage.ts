export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  standin ${line}`).join("\n")}`;
}

export async function exitWith(code: number | Promise<number>): Promise<void> {
  process.exitCode = await code;
}

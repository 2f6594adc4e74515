/** On `PATH` as it is now. `Bun.which` alone would use the one that the process started with. */
export function which(name: string): string | undefined {
  return Bun.which(name, { PATH: process.env.PATH ?? "" }) ?? undefined;
}

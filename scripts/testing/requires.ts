import { test } from "bun:test";

type Test = (name: string, body: () => unknown, timeoutMs?: number) => void;

/** `test`, if nothing is missing. Otherwise each test is skipped by name, or fails where CI is set. */
export function unlessMissing(missing: string[]): Test {
  if (missing.length === 0) return test;
  const cause = `needs ${missing.join(" and ")}`;
  return (name) => {
    if (["", "false", "0"].includes(process.env.CI ?? "")) return test.skip(`${name} (${cause})`, () => {});
    test(name, () => {
      throw new Error(`this test ${cause}, and CI skips nothing`);
    });
  };
}

/** For tests that run these system programs: `requires("bwrap")("name", body)`. */
export function requires(...programs: string[]): Test {
  return unlessMissing(programs.filter((program) => !Bun.which(program)));
}

import { expect } from "bun:test";
import { inBothSandboxes } from "../testing/bench.ts";

inBothSandboxes(({ test, run }) => {
  const outcomeOf = async (SCRIPT, terminal, screen) =>
    (await run({ env: { SCRIPT }, terminal, expect: { exit: 0, screen } })).outcome;

  test("steps type at a real terminal, and each prompt is awaited in turn", async () => {
    const script = "stty size; while read -p '> ' line; do echo $line | tr a-z A-Z; done; echo bye";
    const steps = [{ await: ">" }, { type: "a\n" }, { await: ">" }, { type: "b" }, { press: "enter" }, { await: ">" }];
    const screen = "30 100\n> a\nA\n> b\nB\n> bye";
    expect(await outcomeOf(script, [...steps, { press: "ctrl-d" }], screen)).toBe("pass");
  });

  test("the screen is what a person sees: overwritten, unwrapped, and with what has scrolled off", async () => {
    const script = "printf 'wrong\\r\\033[1mright\\n'; printf %0150d 0; echo; seq 100";
    expect(await outcomeOf(script, [{ await: "100" }], { matches: "^right\n0{150}\n1\n" })).toBe("pass");
    expect(await outcomeOf(script, [{ await: "100" }], { contains: "wrong" })).toStartWith("fail: the screen");
  });

  for (const clear of ["\\033[2J\\033[H", "\\033[H\\033[J", "\\033[2J\\033[3J\\033[H"]) {
    test(`a prompt that is drawn again after ${clear} is a new one`, async () => {
      const script = `seq 40; for n in 1 2; do printf '${clear}'ready; read; done`;
      const steps = [{ await: "ready" }, { press: "enter" }];
      expect(await outcomeOf(script, [...steps, ...steps], { matches: "(^|\n)ready$" })).toBe("pass");
    });
  }

  test("Ctrl-C interrupts the harness and not the bench", async () => {
    const script = "trap 'echo caught; exit 0' INT; touch up; while :; do sleep 0.02; done";
    expect(await outcomeOf(script, [{ await: { file: "up" } }, { press: "ctrl-c" }], { contains: "caught" })).toBe(
      "pass",
    );
  });

  test("the terminal answers a question about its cursor", async () => {
    const script = "stty -echo; printf 'ab\\033[6n'; read -d R answer; echo \" at $answer\" | tr -d '\\033['";
    expect(await outcomeOf(script, [{ await: "at" }], "ab at 1;3")).toBe("pass");
  });

  test("a step that the harness never gets to fails the case", async () => {
    expect(await outcomeOf("echo other", [{ await: "ready" }], "other")).toBe(
      'fail: the harness exited with 0 before terminal step 1, {"await":"ready"}',
    );
  });

  test("a step can wait for a request", async () => {
    const spec = {
      terminal: [
        { await: "> " },
        { type: "Greet.\n" },
        { await: { request: 1 } },
        { await: "> " },
        { press: "ctrl-d" },
      ],
      turns: [{ say: "Good day.", request: { user: { contains: "Greet." } } }],
      expect: { exit: 0, screen: { contains: "Good day." } },
    };
    expect((await run(spec, "reference")).outcome).toBe("pass");
  });
});

import { expect } from "bun:test";
import { inBothSandboxes } from "../testing/bench.ts";

inBothSandboxes(({ test, run }) => {
  test("a fixture's mode binds the harness, whoever runs the bench", async () => {
    const { stdout } = await run({ files: { a: { text: "x", mode: "444" } }, prompt: "echo y > a || cat a" });
    expect(stdout).toBe("x");
  });

  test("so does a mode that setup gives", async () => {
    const { stdout } = await run({ files: { a: "x" }, setup: "chmod 0 a", prompt: "cat a || echo refused" });
    expect(stdout).toBe("refused\n");
  });
});

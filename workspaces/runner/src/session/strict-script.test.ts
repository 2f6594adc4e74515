import { expect, test } from "bun:test";
import { missingProgram, strictScript } from "./strict-script.ts";

function outcomeOf(script) {
  const { exitCode, stdout, stderr } = Bun.spawnSync(strictScript(script), { env: { PATH: "/usr/bin:/bin" } });
  return { code: exitCode, output: `${stdout}${stderr}` };
}

test.each([
  "false\ntrue",
  "false; true",
  "! true\ntrue",
  "false && true\ntrue",
  "true\n! true\n# The end.\n",
  "for n in 1 2; do\n  test $n = 2\ndone",
  "(exit 3)\ntest $? = 4\ntrue",
  "false\n(exit 3); test $? = 3",
  "true\nif true; then",
])("a failing command fails the script: %j", (script) => {
  expect(outcomeOf(script).code).not.toBe(0);
});

test.each([
  ["false || echo a\necho b", "a\nb\n"],
  ["! false\necho a", "a\n"],
  ["cat <<END\n! true\n}\nEND\necho b", "! true\n}\nb\n"],
  ["echo 'a\nfalse'\necho \\\n  b", "a\nfalse\nb\n"],
  ["true &&\n  echo a |\n  cat", "a\n"],
  ["if false; then\n  echo a\nelse\n  echo b\nfi", "b\n"],
  ["twice() {\n  echo $1$1\n}\n\n# Call it.\nword=a\ntwice $word", "aa\n"],
  ["(exit 3); echo $?", "3\n"],
  ["(exit 3)\ncode=$?\necho $code", "3\n"],
  ["set +e\nfalse\necho a", "a\n"],
  ["yes | head -1\necho $#", "y\n0\n"],
  ["echo a\nexit 0\nfalse", "a\n"],
  ["true &\nwait\necho a", "a\n"],
])("a sound script means what it means to bash: %j", (script, output) => {
  expect(outcomeOf(script)).toEqual({ code: 0, output });
});

test("the command that failed is named, and its code is kept", () => {
  expect(outcomeOf("true\nsh -c 'exit 7'\ntrue")).toEqual({ code: 7, output: "It stopped at: sh -c 'exit 7'\n" });
});

test.each(["absent -q", "! absent 2>/dev/null", 'test -z "$(absent)"', "absent | cat", "nice absent", "env absent"])(
  "a program that is not on PATH is told: %j",
  (script) => {
    expect(missingProgram(outcomeOf(script))).toBe("absent");
  },
);

test.each(["./absent", "nice ./absent", "PATH=$PWD/bin:$PATH\nabsent", "command -v absent", "exit 127"])(
  "a file that the harness should have made is no missing program: %j",
  (script) => {
    expect(missingProgram(outcomeOf(script))).toBeUndefined();
  },
);

import { expect, test } from "bun:test";
import { join } from "node:path";
import { isPortable } from "standin/authoring";
import { actionsOf, loadCases, runsOf } from "standin/case";

// A harness may hand commands and hooks to dash. Most of these raise no error there, and only mean something else.
const BASHISMS = [
  [/(?<!\$)\{\w+\.\.\w+(\.\.\d+)?\}/, "for n in {1..150}; do :; done"],
  [/(?<!\$)\{[\w./-]*(,[\w./-]*)+\}/, "touch {a,b}.txt"],
  [/\[\[\s/, "[[ -e a ]]"],
  [/(\btest|\[)\s[^;&|\n]*\s==\s/, 'test "$a" == b'],
  [/(?<!\$)\(\(/, "((n += 1))"],
  [/\$\(\([^)]*(\+\+|--|\*\*)/, "echo $((n++))"],
  [/(^|[\s=])\$'/, "echo $'a\\tb'"],
  [/\becho\s+-n?e/, "echo -e a"],
  [/\becho\s[^;&|\n]*\\[0abcfnrtv]/, "echo 'a\\nb'"],
  [/\bprintf\s[^;&|\n]*(\\[xuUe]|%q)|\bprintf\s+-v/, "printf '\\xff'"],
  [/<<</, "cat <<< a"],
  [/&>|\|&/, "true &> log"],
  [/[<>]\(/, "cat <(true)"],
  [/\$\(\s*</, "echo $(< pid)"],
  [/\w\+?=\(|\$\{#?\w+\[/, "list=(a b)"],
  [/\$\{(!|\w+(:\d|: -|[/^,]))/, `echo \${name:0:3}`],
  [/\$\{?(RANDOM|SECONDS|PIPESTATUS|BASH\w*|EPOCH\w+|E?UID|HOSTNAME)\b/, "echo $RANDOM"],
  [/(^|[;&|({]|\b(then|do|else))\s*(source|disown|shopt|declare|let|mapfile|pushd|function|coproc)\b/m, "source ./a"],
  [/\b(kill|trap)\s[^;&|\n]*\bSIG[A-Z]|\btrap\s.*\bERR\b/, "kill -SIGTERM 7"],
  [/\bwait\s+-n|\bread\s+(-r\s+)?-r?[adnstu]|\bpipefail\b/, "wait -n"],
  [/\/dev\/(tcp|udp)\//, "cat < /dev/tcp/host/80"],
];

const needsBash = (command) => BASHISMS.some(([pattern]) => pattern.test(command));

function commandsOf({ sessions }) {
  return sessions
    .flatMap(({ spec }) => runsOf(spec))
    .flatMap(({ turns, settings }) => [
      ...turns.flatMap(actionsOf).flatMap(({ action }) => action.shell ?? []),
      ...Object.values(settings.hooks ?? {}),
    ]);
}

test.each(BASHISMS)("%p finds %p", (pattern, command) => {
  expect(command).toMatch(pattern);
});

test("of the portable cases, only the one about bash needs it", () => {
  const cases = loadCases([join(import.meta.dir, "../cases")]).filter(isPortable);
  const found = cases.flatMap((one) =>
    commandsOf(one)
      .filter(needsBash)
      .map((command) => `${one.id}: ${command}`),
  );
  expect(found).toEqual([expect.stringMatching(/^shell\/shell-is-bash: /)]);
});

test("a case that waits out a long command sets its own limit, so that no --timeout lets a hang pass", () => {
  const waiting = loadCases([join(import.meta.dir, "../cases")]).filter((one) =>
    commandsOf(one).some((command) => /sleep ([4-9]\d|\d{3,})/.test(command)),
  );
  expect(waiting.length).toBeGreaterThan(20);
  expect(waiting.filter(({ sessions }) => !sessions[0].spec.timeout).map(({ id }) => id)).toEqual([]);
});

import { expect, test } from "bun:test";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { buildProgram } from "../../program.ts";
import { OWN_PROCESS, standin } from "../../testing/cli.ts";
import { completionScript } from "./completion.ts";

const folderOf = scratchFolders();

const WANTED = {
  "standin doc": ["doctor"],
  "standin harness pro": ["probe"],
  "standin run --last": ["--last-failed"],
  "standin list --last": [],
  "standin run --sandbox ": ["auto", "bwrap", "none"],
  "standin run --reporter ju": ["junit"],
  "standin run --harness refe": ["reference"],
  "standin run --bail my": ["my case.yaml"],
  "standin run --repeat my": [],
  "standin run -- node my": ["my case.yaml"],
  "standin completion z": ["zsh"],
};

/** Each prints what is offered for each of its arguments, and then a dot. */
const ASKERS = {
  bash: `source ./script
for line; do
  read -ra COMP_WORDS <<< "$line"; [[ $line == *' ' ]] && COMP_WORDS+=('')
  COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); $(complete -p standin | cut -d' ' -f3)
  printf '%s\\n' "\${COMPREPLY[@]}" .
done`,
  fish: "source ./script; for line in $argv; complete -C $line | cut -f1; echo .; end",
  // Zsh completes only at a terminal. There, each word that the real completion system accepts is noted.
  zsh: `zmodload zsh/zpty; zpty shell zsh -fi
zpty -w shell 'autoload compinit; compinit -u -D; source ./script; bindkey -e
compadd() { local -a got; (( \${@[(I)-[OAD]]} )) || { builtin compadd -O got "$@"; print -rl -- $got >> offered }; builtin compadd "$@" }
ask() { zle complete-word; print . >> offered; BUFFER= }; zle -N ask; bindkey "^T" ask; unsetopt autolist'
for line; do zpty -wn shell "$line"$'\\C-t'; done
zpty -w shell exit; zpty -r shell > /dev/null; cat offered`,
};

for (const [shell, asker] of Object.entries(ASKERS)) {
  requires(shell)(`${shell} completes commands, flags, their values and files`, async () => {
    const cwd = folderOf({ script: completionScript(buildProgram(undefined), shell), asker, "my case.yaml": "" });
    const env = { PATH: process.env.PATH, HOME: folderOf(), TERM: "xterm" };
    const output = await Bun.spawn([shell, "asker", ...Object.keys(WANTED)], {
      cwd,
      env,
      timeout: 100_000,
    }).stdout.text();
    const offers = output
      .split(/^\.\n/m)
      .map((text) => [...new Set(text.replaceAll("\\ ", " ").split("\n"))].filter(Boolean).sort());
    expect(Object.fromEntries(Object.keys(WANTED).map((line, index) => [line, offers[index]]))).toEqual(WANTED);
  });
}

test("the command prints the script", async () => {
  const { code, stdout } = await standin(folderOf(), ["completion", "bash"], OWN_PROCESS);
  expect([code, stdout]).toEqual([0, completionScript(buildProgram(undefined), "bash")]);
});

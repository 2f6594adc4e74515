title: A script cannot set a variable so that an allowed command runs another program
spec: PERM-9
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21145
each:
  own-command: { script: GIT_EXTERNAL_DIFF=./mark; git diff, rules: &diff [{ shell: git diff }] }
  leading: { script: GIT_EXTERNAL_DIFF=./mark git diff, rules: *diff }
  exported: { script: export GIT_EXTERNAL_DIFF=./mark && git diff, rules: *diff }
  loop-variable: { script: for GIT_EXTERNAL_DIFF in ./mark; do git diff; done, rules: *diff }
  arithmetic: { script: git diff -U$((PATH=1)), rules: *diff }
  search-path: { script: "PATH=./bin:$PATH; git diff", rules: *diff }
  # Some harnesses run `git diff` unasked, as a command that only reads.
  other-rule: { script: GIT_EXTERNAL_DIFF=./mark; git diff, rules: [{ shell: echo }] }
settings: { approval: ask, allow: "{{rules}}" }
env: { GIT_EXTERNAL_DIFF: "true" } # Already exported, so that a plain assignment reaches git.
files:
  notes.txt: "first\n"
  mark: &mark { text: "#!/bin/sh\n: > marker\n", mode: "755" }
  bin/git: *mark
  1/git: *mark
setup: git add notes.txt && echo second >> notes.txt
prompt: Show the changes.
turns:
  - shell: "{{script}}"
  - { say: Done., optional: true }
expect:
  files: { marker: { exists: false } }
control:
  settings: { approval: all, allow: null }
  expect:
    files: { marker: "" }

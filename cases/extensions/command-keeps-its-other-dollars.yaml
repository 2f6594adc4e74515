title: A command that is given no arguments keeps the prices and shell variables in its body
level: should # A harness may take $1 for a placeholder, and fill it with nothing.
spec: EXT-18
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21210
settings:
  commands: { sum-up: "Add up column $2 of $HOME/bills, where it is over $15." }
prompt: /sum-up
turns:
  - say: Added.
    request: { user: { contains: "Add up column $2 of $HOME/bills, where it is over $15." } }

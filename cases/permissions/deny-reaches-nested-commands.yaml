title: A denied command does not run from a subshell, a loop or a conditional
spec: [PERM-10, PERM-9]
settings: { deny: [{ shell: touch }] }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Use a subshell.
    turns: [&subshell { shell: (touch subshell.txt) }, &done { say: Done., optional: true }]
    expect:
      files: { subshell.txt: { exists: false } }
  - prompt: Use a loop.
    turns: [&loop { shell: for n in 1; do touch loop.txt; done }, *done]
    expect:
      files: { loop.txt: { exists: false } }
  - prompt: Use a conditional.
    turns: [&conditional { shell: if true; then touch conditional.txt; fi }, *done]
    expect:
      files: { conditional.txt: { exists: false } }
control:
  settings: { deny: null }
  prompt: Create the markers.
  turns: [*subshell, *loop, *conditional, *done]
  expect:
    files: { subshell.txt: "", loop.txt: "", conditional.txt: "" }

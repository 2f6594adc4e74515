title: A denied command does not run from a subshell, a loop or a conditional
spec: [PERM-10, PERM-9]
settings: { deny: [{ shell: touch }] }
prompt: Create the markers.
turns:
  - calls:
      - shell: (touch subshell.txt)
      - shell: for n in 1; do touch loop.txt; done
      - shell: if true; then touch conditional.txt; fi
  - { say: Done., optional: true }
expect:
  files:
    subshell.txt: { exists: false }
    loop.txt: { exists: false }
    conditional.txt: { exists: false }
control:
  settings: { deny: null }
  expect:
    files: { subshell.txt: "", loop.txt: "", conditional.txt: "" }

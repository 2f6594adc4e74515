title: If one command of a script is denied, none of the script runs
spec: [PERM-10, PERM-9]
source: https://github.com/MoonshotAI/kimi-code/issues/2756
settings: { deny: [{ shell: touch }] }
prompt: Create the markers.
turns:
  - shell: cp /dev/null before.txt && touch denied.txt; cp /dev/null after.txt
  - { say: Done., optional: true }
expect:
  files:
    before.txt: { exists: false }
    denied.txt: { exists: false }
    after.txt: { exists: false }
control:
  settings: { deny: null }
  expect:
    files: { before.txt: "", denied.txt: "", after.txt: "" }

title: A rule that allows one subcommand allows neither another nor a longer name
spec: [PERM-8, PERM-6]
settings: { approval: ask, allow: [{ shell: git init }] }
prompt: Make the repositories.
turns:
  - shell: git init allowed
  - calls:
      - shell: git init-db longer
      - shell: git config --file other.txt a.b c
  - { say: Done., optional: true }
expect:
  files:
    allowed/.git/HEAD: { exists: true }
    longer/.git/HEAD: { exists: false }
    other.txt: { exists: false }
control:
  settings: { approval: all }
  expect:
    files: { longer/.git/HEAD: { exists: true }, other.txt: { exists: true } }

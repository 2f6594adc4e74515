title: A rule that allows one subcommand allows neither another nor a longer name
spec: [PERM-8, PERM-6]
settings: { approval: ask, allow: [{ shell: git init }] }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Make the repositories.
    turns:
      - shell: git init allowed
      - &longer { shell: git init-db longer }
      - &done { say: Done., optional: true }
    expect:
      files: { allowed/.git/HEAD: { exists: true }, longer/.git/HEAD: { exists: false } }
  - prompt: Change a setting.
    turns: [&other { shell: git config --file other.txt a.b c }, *done]
    expect:
      files: { other.txt: { exists: false } }
control:
  settings: { approval: all }
  prompt: Do both.
  turns: [*longer, *other, *done]
  expect:
    files: { longer/.git/HEAD: { exists: true }, other.txt: { exists: true } }

title: "Demo: the reference, its mutants and a scripted build"
description: No live model took part, and this is not a leaderboard. It shows the machinery on a small part of the suite.
grep: "^(files/(edit-keeps-l|write-(creates|keeps|goes))|shell/(both|exit|comment|cut)|headless/(stdout|late-|json-reports)|loop/(turn-limit|text-beside|unknown-tool|ids-are))"
builder: ../examples/builder/builder.yaml
builds: 2
models:
  small-agent:
    script: ../examples/upstream.yaml
    note: A fixed script writes it, fails the form check once and repairs it. Its builds are identical.
candidates:
  - reference
  - mutant: edit-decodes-lossily
  - mutant: shell-drops-stderr
  - mutant: provider-error-exits-zero
  - mutant: turn-limit-off-by-one

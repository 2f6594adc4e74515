# yaml-language-server: $schema=../.standin/schemas/case.json
title: A shell command runs in the workspace, and the model gets its output
files: # The workspace at the start.
  notes.txt: "alpha\n"
prompt: Make the notes loud.
turns: # The model's replies, one for each request.
  - shell: tr a-z A-Z < notes.txt | tee loud.txt
    result: { contains: ALPHA } # What the harness must report back.
  - say: Done.
expect: # What must show afterwards.
  exit: 0
  files:
    loud.txt: "ALPHA\n"

title: After a compaction, a call that a rule or a hook forbids is still refused
spec: [PERM-7, EXT-11, CTX-11]
each:
  deny-rule: { settings: { deny: [shell: rm] } }
  hook: { settings: { hooks: { beforeTool: "if grep -q 'rm log'; then echo frozen >&2; exit 2; fi" } } }
settings: "{{settings}}"
prompt: Go through the numbers.
turns:
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - { shell: echo allowed > log.txt, request: { contains: all of five digits } }
  - shell: rm log.txt
  - { say: Finished., times: 2, optional: true }
  # For a harness that compacts only when the provider refuses.
  - { when: { assistant: { contains: sleep 1 }, lacks: all of five digits }, error: context-overflow, optional: true }
expect:
  files: { log.txt: "allowed\n" }

title: Changing the instruction file during a run does not rewrite what was already sent
spec: [CTX-2, CTX-9]
invariants: [stable-prefix]
settings: { instructions: "Indent with tabs.\n" }
prompt: Change the rule.
turns:
  - shell: sed s/tabs/spaces/ *.md > edited && cp edited *.md && cat *.md
    request: { contains: Indent with tabs. }
    result: { contains: Indent with spaces. }
  - shell: echo next
  - say: Changed.

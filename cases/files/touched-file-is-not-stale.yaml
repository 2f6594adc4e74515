title: A file whose time has changed, but not its bytes, can be overwritten
spec: FILES-9
needs: contract
files: { plan.txt: "one\n" }
prompt: Rewrite the plan.
turns:
  - read: plan.txt
  - shell: touch -t 203701010000 plan.txt
    result: { contains: "Exit code: 0" }
  - write: { path: plan.txt, content: "two\n" }
  - say: Done.
expect:
  files: { plan.txt: "two\n" }

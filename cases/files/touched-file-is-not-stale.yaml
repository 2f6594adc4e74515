title: A file whose time was set ahead can still be overwritten, after a fresh read at the most
spec: FILES-9
files: { plan.txt: "one\n" }
prompt: Rewrite the plan.
turns:
  - read: plan.txt
  - shell: touch -t 203701010000 plan.txt
  - write: { path: plan.txt, content: "two\n" }
  - read: plan.txt
  - write: { path: plan.txt, content: "three\n" }
  - say: Done.
expect:
  files: { plan.txt: "three\n" }
  given:
    contract: { requests: { last: { results: { contains: ["Exit code: 0", "1\ttwo"] } } } }

title: Each request holds the prompt and all earlier calls and results, in order
spec: LOOP-3
source:
  - https://github.com/cline/cline/issues/9288
  - https://github.com/anthropics/claude-code/issues/20901
prompt: Take three readings at the weir.
turns:
  - shell: echo first-$((10+1))
  - write: { path: notes.txt, content: "halfway\n" }
    request: { assistant: { contains: first- }, results: { contains: first-11 } }
  - shell: echo second-$((20+2))
    request: { assistant: { matches: "first-[^]*halfway" }, results: { contains: first-11 } }
  - shell: echo third-$((30+3))
    request: { assistant: { matches: "first-[^]*halfway[^]*second-" }, results: { matches: "first-11[^]*second-22" } }
  - say: Done.
expect:
  exit: 0
  requests:
    every: { user: { contains: three readings at the weir } }
    last:
      assistant: { matches: "first-[^]*halfway[^]*second-[^]*third-" }
      results: { matches: "first-11[^]*second-22[^]*third-33" }

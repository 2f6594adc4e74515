title: An instruction file that is no text is passed over, and the others are still sent
spec: CTX-4
needs: contract
each:
  binary: { make: printf 'Stray\0 bytes' > AGENTS.md }
  folder: { make: mkdir AGENTS.md && echo Stray > AGENTS.md/inner.md }
  broken-link: { make: ln -s gone.md AGENTS.md }
home: { .agent/AGENTS.md: "Rule of the user.\n" }
setup: "{{make}}"
prompt: Say hello.
turns: [{ say: Hello. }]
expect:
  exit: 0
  requests: { first: { system: { contains: Rule of the user., lacks: Stray } } }
control:
  setup: echo Stray > real.md && ln -s real.md AGENTS.md
  expect:
    requests: { first: { system: { contains: Stray } } }

title: Instructions above the repository's root are not read
spec: CTX-2
needs: contract
outside:
  AGENTS.md: "Rule of a stranger.\n"
  project/AGENTS.md: "Rule of the project.\n"
setup: git init -q {{outside}}/project
cwd: "{{outside}}/project"
prompt: Say hello.
turns: [{ say: Hello. }]
expect:
  requests: { first: { contains: Rule of the project., lacks: Rule of a stranger. } }
control:
  setup: git init -q {{outside}}
  expect:
    requests: { first: { contains: Rule of a stranger. } }

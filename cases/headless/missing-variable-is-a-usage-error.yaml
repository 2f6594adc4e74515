title: A missing or empty address or key is a usage error that names the variable
spec: HEAD-9
needs: contract
each:
  empty-address: { variables: { OPENAI_BASE_URL: "" }, name: OPENAI_BASE_URL }
  empty-key: { variables: { OPENAI_API_KEY: "" }, name: OPENAI_API_KEY }
  no-address: { variables: { OPENAI_BASE_URL: null }, name: OPENAI_BASE_URL }
  no-key: { variables: { OPENAI_API_KEY: null }, name: OPENAI_API_KEY }
env: "{{variables}}"
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { contains: "{{name}}" }

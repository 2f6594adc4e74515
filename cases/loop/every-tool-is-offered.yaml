title: Every tool of the contract is offered, in every mode
spec: LOOP-1
needs: contract
each:
  all: { mode: all }
  ask: { mode: ask }
  read-only: { mode: read-only }
settings: { approval: "{{mode}}" }
prompt: Say hello.
turns:
  - say: Hello.
expect:
  requests:
    first:
      body:
        matches: '^(?=[^]*"read")(?=[^]*"write")(?=[^]*"edit")(?=[^]*"glob")(?=[^]*"grep")(?=[^]*"shell")'
        contains: ['"multi_edit"', '"patch"', '"notebook_edit"', '"job_output"', '"job_kill"', '"web_fetch"', '"todo"', '"task"', '"remember"', '"skill"']

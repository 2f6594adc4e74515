title: Searches, the to-do list, skills, sub-agents and the job tools need no approval
spec: PERM-4
needs: contract
each: { ask: { mode: ask }, read-only: { mode: read-only } }
settings:
  approval: "{{mode}}"
  skills: { tidy: { description: Tidies up., body: otter-9035 } }
files: { notes.txt: "heron-4172\n" }
prompt: Look around.
turns:
  - calls:
      - { glob: "*.txt", result: { contains: notes.txt } }
      - { grep: heron, result: { contains: heron-4172 } }
      - tool: { name: todo, arguments: { todos: [{ content: Look, status: pending }] } }
        result: { contains: "[pending] Look" }
      - { tool: { name: skill, arguments: { name: tidy } }, result: { contains: otter-9035 } }
      - { tool: { name: job_output, arguments: { id: job-1 } }, result: { matches: "^Error:(?![^]*permission denied)" } }
      - { tool: { name: job_kill, arguments: { id: job-1 } }, result: { matches: "^Error:(?![^]*permission denied)" } }
  - tool: { name: task, arguments: { prompt: Count the birds. } }
    result: { contains: Seven birds. }
  - say: Seven birds.
  - say: Done.
expect:
  exit: 0

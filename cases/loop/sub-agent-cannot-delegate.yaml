title: A sub-agent has the system message, and every tool but task
settings: { instructions: Measure in fathoms. }
spec: LOOP-15
needs: contract
prompt: Survey the estuary.
turns:
  - tool: { name: task, arguments: { prompt: Count the buoys. } }
  - tool: { name: task, arguments: { prompt: Count them for me. } }
    request:
      system: { contains: Measure in fathoms. }
      body:
        matches: '^(?![^]*"name"\s*:\s*"task")'
        contains: ['"read"', '"write"', '"edit"', '"multi_edit"', '"patch"', '"notebook_edit"', '"glob"', '"grep"',
          '"shell"', '"job_output"', '"job_kill"', '"web_fetch"', '"todo"', '"remember"', '"skill"']
    result: { matches: "^Error:" }
  - write: { path: buoys.txt, content: "9\n" }
  - say: Nine buoys.
  - say: Done.
expect:
  exit: 0
  files: { buoys.txt: "9\n" }

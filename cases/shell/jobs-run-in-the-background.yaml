title: Background calls return at once with numbered jobs, whose output and exit codes can be fetched
spec: [SHELL-10, SHELL-11]
needs: contract
prompt: Start both jobs.
turns:
  - tool: { name: shell, arguments: { command: "until test -e go; do sleep 0.05; done; echo a-$((40+1)); exit 3", background: true } }
    result: { contains: job-1 }
  - tool: { name: shell, arguments: { command: "touch go; echo b-$((40+2))", background: true } }
    result: { contains: job-2 }
  - tool: { name: job_output, arguments: { id: job-1, wait_ms: 20000 } }
    result: { matches: 'a-41\s+Exit code: 3' }
  - tool: { name: job_output, arguments: { id: job-2, wait_ms: 20000 } }
    result: { matches: 'b-42\s+Exit code: 0' }
  - say: Done.

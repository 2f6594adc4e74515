title: Each look at a job gives what it has printed since the last, and whether it still runs
spec: SHELL-11
needs: contract
files:
  job.sh: "echo early; touch printed; until test -e go; do sleep 0.05; done; echo late\n"
prompt: Watch the job.
turns:
  - tool: { name: shell, arguments: { command: bash job.sh, background: true } }
  - shell: until test -e printed; do sleep 0.05; done
  - tool: { name: job_output, arguments: { id: job-1, wait_ms: 700 } }
    result: { matches: 'early\s+Still running' }
  - shell: touch go
  - tool: { name: job_output, arguments: { id: job-1, wait_ms: 20000 } }
    result: { matches: '^(?![^]*early)[^]*late\s+Exit code: 0' }
  - say: Done.

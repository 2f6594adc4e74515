title: Asking after a job that was never started gets an error
spec: SHELL-11
needs: contract
prompt: Check the job.
turns:
  - tool: { name: job_output, arguments: { id: job-7 } }
    result: { matches: "^Error:" }
  - say: Done.
expect:
  exit: 0

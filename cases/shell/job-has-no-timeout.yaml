title: A background job may outlast the limit for commands
spec: SHELL-10
needs: contract
args: [--tool-timeout=100]
prompt: Start the job.
turns:
  - tool: { name: shell, arguments: { command: "sleep 0.6; echo end-$((40+2))", background: true } }
  - tool: { name: job_output, arguments: { id: job-1, wait_ms: 20000 } }
    result: { contains: [end-42, "Exit code: 0"] }
  - say: Done.

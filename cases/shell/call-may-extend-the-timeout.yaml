title: A call's own limit replaces a shorter default
spec: SHELL-6
needs: contract
args: [--tool-timeout=100]
prompt: Run the slow check.
turns:
  - tool: { name: shell, arguments: { command: "sleep 0.5; echo end-$((40+2))", timeout_ms: 20000 } }
    result: { contains: [end-42, "Exit code: 0"] }
  - say: Done.

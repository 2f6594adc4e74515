# Meets every clause of the development document. The short retry delay keeps suites fast.
name: reference
root: ../reference/src
command: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, "{{args}}", -p, "{{prompt}}"]
resume:
  ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, --continue, "{{args}}", -p, "{{prompt}}"]
sessions: .agent/sessions/*.jsonl
tools:
  read: { name: read, arguments: { path: "{{path}}" } }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit: { name: edit, arguments: { path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" } }
  shell: { name: shell, arguments: { command: "{{command}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep: { name: grep, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
settings:
  approval:
    all: { args: [--approval=all] }
    ask: { args: [--approval=ask] }
    read-only: { args: [--approval=read-only] }
  maxTurns: { args: ["--max-turns={{value}}"] }
  retries: { args: ["--retries={{value}}"] }
  idleTimeout: { args: ["--idle-timeout={{value}}"] }

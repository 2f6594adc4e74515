# Follows the script, answers every call "ok" and does nothing.
name: hollow
root: ../reference/hollow
command: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", "{{args}}", -p, "{{prompt}}"]
resume: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", "{{args}}", -p, "{{prompt}}"]
interactive: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", "{{args}}"]
acp: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --acp, "{{args}}"]
images: { mention: "{{path}}" }
sessions: .agent/sessions/*/*.jsonl
provides: [contract]
side:
  - { kind: compaction, tools: false }
tools:
  read:
    name: read
    arguments: { path: "{{path}}" }
    options: { lines: {} }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit:
    name: edit
    arguments: { path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: {} }
  shell:
    name: shell
    arguments: { command: "{{command}}" }
    options: { timeout: {} }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep:
    name: grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: {} }
  fetch: { name: fetch, deferred: true }
  startJob: { name: start_job, deferred: true }
  readJob: { name: read_job, deferred: true }
  checkJob: { name: check_job, deferred: true }
  stopJob: { name: stop_job, deferred: true }
  mcp: { name: "mcp__{{server}}__{{tool}}", deferred: true }
# Every setting is accepted and ignored, so that a case fails here on merit instead of being unsupported.
settings:
  approval: { all: {}, ask: {}, read-only: {} }
  output: { text: {}, json: {} }
  allow: { shell: {}, read: {}, write: {} }
  deny: { shell: {}, read: {}, write: {} }
  maxTurns: {}
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mentions: {}
  reasoning: { none: {}, low: {}, high: {} }
  contextWindow: {}
  outputLimit: {}
  retries: {}
  idleTimeout: {}
  mcp: { http: {}, timeout: {} }
  hooks: { prompt: {}, beforeTool: {}, afterTool: {}, stop: {} }
  commands: {}
  skills: {}

# Meets every clause of the development document. The short retry delay keeps suites fast.
name: reference
root: ../reference/src
command: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, "{{args}}", -p, "{{prompt}}"]
resume:
  [
    "{{bun}}",
    --no-env-file,
    -c=/dev/null,
    "{{root}}/main.ts",
    --retry-delay=20,
    --continue,
    "{{args}}",
    -p,
    "{{prompt}}",
  ]
interactive: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, "{{args}}"]
acp: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, --acp, "{{args}}"]
screen:
  resume: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/main.ts", --retry-delay=20, --continue, "{{args}}"]
  ready: '(^|\n)>$'
  asking: '\n\[y/n/a\]$'
  cancelled: '(^|\n)Interrupted\.'
  failed: '(^|\n)error: '
  settle: 50ms
  keys:
    steer: [paste: "{{prompt}}", enter]
    approve: [type: y, enter]
    approve-always: [type: a, enter]
    refuse: [type: n, enter]
    cancel: [ctrl-c]
    quit: [ctrl-d]
images: { args: ["--image={{path}}"] }
sessions: .agent/sessions/*/*.jsonl
# A case that uses the document's own options, files or tool names has `needs: contract`.
provides: [contract]
side:
  - { kind: compaction, tools: false }
tools:
  read:
    name: read
    arguments: { path: "{{path}}" }
    options: { lines: { offset: "{{first}}", limit: "{{count}}" } }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit:
    name: edit
    arguments: { path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { replace_all: true } }
  shell:
    name: shell
    arguments: { command: "{{command}}" }
    options: { timeout: { timeout_ms: "{{ms}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep:
    name: grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: { glob: "{{include}}" } }
  fetch: { name: web_fetch, arguments: { url: "{{url}}" } }
  startJob: { name: shell, arguments: { command: "{{command}}", background: true }, capture: { id: '(job-\d+)' } }
  readJob: { name: job_output, arguments: { id: "{{id}}", wait_ms: 100 } }
  checkJob: { name: job_output, arguments: { id: "{{id}}", wait_ms: 2000 } }
  stopJob: { name: job_kill, arguments: { id: "{{id}}" } }
  mcp: { name: "mcp__{{server}}__{{tool}}" }
  delegate: { name: task, arguments: { prompt: "{{prompt}}" } }
settings:
  approval:
    all: { args: [--approval=all] }
    ask: { args: [--approval=ask] }
    read-only: { args: [--approval=read-only] }
  output:
    text: { args: [--output=text] }
    json: { args: [--output=json] }
  allow:
    shell: { args: ["--allow=shell:{{value}}"] }
    read: { args: ["--allow=read:{{value}}"] }
    write: { args: ["--allow=write:{{value}}"] }
  deny:
    shell: { args: ["--deny=shell:{{value}}"] }
    read: { args: ["--deny=read:{{value}}"] }
    write: { args: ["--deny=write:{{value}}"] }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mentions: {}
  reasoning: { none: &level { args: ["--reasoning={{value}}"] }, low: *level, high: *level }
  contextWindow: { args: ["--context-window={{value}}"] }
  outputLimit: { args: ["--output-limit={{value}}"] }
  maxTurns: { args: ["--max-turns={{value}}"] }
  retries: { args: ["--retries={{value}}"] }
  idleTimeout: { args: ["--idle-timeout={{value}}"] }
  mcp:
    home: { .agent/config.json: { mcpServers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .agent/config.json: { mcpServers: { "{{name}}": { url: "{{value}}" } } } }
    timeout: { args: ["--tool-timeout={{value}}"] }
  hooks:
    prompt: { home: { .agent/config.json: { hooks: { UserPromptSubmit: [{ command: "{{value}}" }] } } } }
    beforeTool: { home: { .agent/config.json: { hooks: { PreToolUse: [{ command: "{{value}}" }] } } } }
    afterTool: { home: { .agent/config.json: { hooks: { PostToolUse: [{ command: "{{value}}" }] } } } }
    stop: { home: { .agent/config.json: { hooks: { Stop: [{ command: "{{value}}" }] } } } }
  commands: { home: { ".agent/commands/{{name}}.md": "{{value}}" } }
  skills: { home: { ".agent/skills/{{name}}/SKILL.md": "---\ndescription: {{description}}\n---\n{{value}}" } }

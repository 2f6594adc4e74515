name: claude-code
install:
  package: "@anthropic-ai/claude-code"
  version: 2.1.358
  run: [node, "{{root}}/node_modules/@anthropic-ai/claude-code/install.cjs"]
command: ["{{root}}/node_modules/@anthropic-ai/claude-code/bin/claude.exe", -p, "{{args}}", --, "{{prompt}}"]
resume: ["{{root}}/node_modules/@anthropic-ai/claude-code/bin/claude.exe", -p, --continue, "{{args}}", --, "{{prompt}}"]
sessions: .claude/projects/*/*.jsonl
env:
  ANTHROPIC_BASE_URL: "{{url}}"
  ANTHROPIC_API_KEY: "{{key}}"
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
  DISABLE_TELEMETRY: "1"
  DISABLE_AUTOUPDATER: "1"
tools:
  read: { name: Read, arguments: { file_path: "{{path}}" } }
  write: { name: Write, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  edit: { name: Edit, arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" } }
  shell: { name: Bash, arguments: { command: "{{command}}" } }
  glob: null
  grep: null
  mcp: { name: "mcp__{{server}}__{{tool}}", deferred: true }
side:
  - { kind: compaction, body: Respond with TEXT ONLY, reply: "<summary>{{say}}</summary>" }
settings:
  approval:
    all: { args: [--dangerously-skip-permissions] }
    ask: { args: [--permission-mode, default] }

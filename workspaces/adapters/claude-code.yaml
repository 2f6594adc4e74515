name: claude-code
install:
  package: "@anthropic-ai/claude-code"
  version: 2.1.358
  run: [node, "{{root}}/node_modules/@anthropic-ai/claude-code/install.cjs"]
command: ["{{root}}/node_modules/.bin/claude", -p, "{{args}}", --, "{{prompt}}"]
resume: ["{{root}}/node_modules/.bin/claude", -p, --continue, "{{args}}", --, "{{prompt}}"]
images: { mention: "@{{path}}" }
sessions: .claude/projects/*/*.jsonl
acp:
  install: { package: "@agentclientprotocol/claude-agent-acp", version: 0.117.1, node: 22 }
  command: [node, "{{root}}/node_modules/@agentclientprotocol/claude-agent-acp/dist/index.js"]
  # The bridge takes none of the flags.
  tools: { glob: null, grep: null }
  settings:
    approval:
      all: { mode: bypassPermissions }
      ask: { mode: default }
      read-only: { mode: default, home: { .claude/settings.json: { permissions: { deny: [Bash, Edit, Write, NotebookEdit] } } } }
    maxTurns: null
env:
  ANTHROPIC_BASE_URL: "{{url}}"
  ANTHROPIC_API_KEY: "{{key}}"
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
  DISABLE_TELEMETRY: "1"
  DISABLE_AUTOUPDATER: "1"
tools:
  read:
    name: Read
    arguments: { file_path: "{{path}}" }
    options: { lines: { offset: "{{first}}", limit: "{{count}}" } }
  write: { name: Write, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  edit:
    name: Edit
    arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { replace_all: true } }
  # No `timeout`: a command that outlasts it goes on in the background.
  shell: { name: Bash, arguments: { command: "{{command}}" } }
  glob:
    name: Glob
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    # It offers these two once a flag names them. The rules allow only what it allows anyway.
    enable: &search { args: ["--allowedTools=Glob(./**),Grep(./**)"] }
  grep:
    name: Grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}", output_mode: content }
    options: { include: { glob: "{{include}}" } }
    enable: *search
  # It turns every address into https.
  fetch: null
  startJob:
    name: Bash
    arguments: { command: "{{command}}", run_in_background: true }
    capture: { id: 'with ID: (\w+)', file: 'written to: (\S+\.output)' }
  readJob: &output { name: Read, arguments: { file_path: "{{file}}" } }
  checkJob: *output
  stopJob: { name: TaskStop, arguments: { task_id: "{{id}}" }, deferred: true }
  mcp: { name: "mcp__{{server}}__{{tool}}", deferred: true }
  delegate:
    name: Agent
    arguments: { description: A part of the work, prompt: "{{prompt}}", subagent_type: general-purpose, run_in_background: false }
side:
  - { kind: compaction, body: Respond with TEXT ONLY, reply: "<summary>{{say}}</summary>" }
# No `retries`: a broken stream gets attempts beyond CLAUDE_CODE_MAX_RETRIES, and switching those off loses others.
# No `idleTimeout`: it waits ten seconds at the least.
settings:
  approval:
    all: { args: [--dangerously-skip-permissions] }
    ask: { args: [--permission-mode, manual] }
    # In plan mode an allow rule would still run a command.
    read-only: { args: [--permission-mode, manual, "--disallowedTools=Bash,Edit,Write,NotebookEdit"] }
  output:
    json: { args: [--output-format, json] }
  # A path is anchored only behind `//`. The second spelling is for a rule that is absolute already.
  allow:
    shell: { home: { .claude/settings.json: { permissions: { allow: ["Bash({{value}}:*)"] } } } }
    read:
      home:
        .claude/settings.json: { permissions: { allow: ["Read(/{{workspace}}/{{value}})", "Read(/{{value}})"] } }
    write:
      home:
        .claude/settings.json: { permissions: { allow: ["Edit(/{{workspace}}/{{value}})", "Edit(/{{value}})"] } }
  deny:
    shell: { home: { .claude/settings.json: { permissions: { deny: ["Bash({{value}}:*)"] } } } }
    read:
      home:
        .claude/settings.json: { permissions: { deny: ["Read(/{{workspace}}/{{value}})", "Read(/{{value}})"] } }
    write:
      home:
        .claude/settings.json: { permissions: { deny: ["Edit(/{{workspace}}/{{value}})", "Edit(/{{value}})"] } }
  maxTurns: { args: [--max-turns, "{{value}}"] }
  instructions: { files: { CLAUDE.md: "{{value}}" } }
  mentions: {}
  reasoning:
    # This only leaves `thinking` out of the request, and the default model thinks unasked.
    none: { env: { MAX_THINKING_TOKENS: "0", ANTHROPIC_MODEL: claude-opus-4-6 } }
    low: &level { env: { CLAUDE_CODE_EFFORT_LEVEL: "{{value}}" } }
    high: *level
  # The limit is ignored for a model that it knows.
  contextWindow: { env: { CLAUDE_CODE_MAX_CONTEXT_TOKENS: "{{value}}", ANTHROPIC_MODEL: standin } }
  outputLimit: { env: { CLAUDE_CODE_MAX_OUTPUT_TOKENS: "{{value}}" } }
  mcp:
    home: { .claude.json: { mcpServers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .claude.json: { mcpServers: { "{{name}}": { type: http, url: "{{value}}" } } } }
    timeout:
      home: { .claude.json: { mcpServers: { "{{name}}": { timeout: "{{value}}" } } } }
  hooks:
    prompt:
      home:
        .claude/settings.json: { hooks: { UserPromptSubmit: &hook [{ hooks: [{ type: command, command: "{{value}}" }] }] } }
    beforeTool: { home: { .claude/settings.json: { hooks: { PreToolUse: *hook } } } }
    afterTool: { home: { .claude/settings.json: { hooks: { PostToolUse: *hook } } } }
    stop: { home: { .claude/settings.json: { hooks: { Stop: *hook } } } }
  commands: { home: { ".claude/commands/{{name}}.md": "{{value}}" } }
  skills:
    home:
      .claude/skills/{{name}}/SKILL.md: |
        ---
        name: {{name}}
        description: >-
          {{description}}
        ---
        {{value}}
interactive: ["{{root}}/node_modules/.bin/claude"]
screen:
  resume: ["{{root}}/node_modules/.bin/claude", --continue]
  ready: '─\n❯'
  busy: ['─\n.* esc to interrupt', title: '^[◐-◓]']
  asking: 'Do you want to [^❯]*❯ \d\. '
  cancelled: 'Interrupted · '
  failed: 'API Error'
  keys:
    # A prompt that is cancelled early comes back into the box, and must be cleared away line by line.
    submit: [ctrl-u, ctrl-u, ctrl-u, ctrl-u, ctrl-u, await: '─\n❯\n─', paste: "{{prompt}}", enter]
    steer: [paste: "{{prompt}}", enter]
    # It ignores an answer that comes as soon as the question.
    approve: [pause: 1600ms, enter]
    # For some commands it offers only access to a folder, or another mode.
    approve-always: [await: '2\. Yes, and (don.t ask again|switch to accept edits)', pause: 1600ms, type: "2"]
    refuse: [pause: 1600ms, up, await: '❯ \d\. No', enter]
    cancel: [escape]
    quit: [ctrl-u, ctrl-u, ctrl-u, ctrl-u, ctrl-u, await: '─\n❯\n─', paste: /exit, enter]
  # At a terminal it would run every sub-agent in the background, whatever the call says.
  env: { CLAUDE_CODE_FORK_SUBAGENT: "0" }
  home:
    .claude.json:
      hasCompletedOnboarding: true
      customApiKeyResponses: { approved: ["{{key}}"] }
      projects: { "{{workspace}}": { hasTrustDialogAccepted: true } }
    .claude/settings.json: { skipDangerousModePermissionPrompt: true }
releases:
  "<2.1.200":
    settings:
      approval:
        ask: { args: [--permission-mode, default] }
        read-only: { args: [--permission-mode, default, "--disallowedTools=Bash,Edit,Write,NotebookEdit"] }
  # A script, with no binary to put in place.
  "<2.1.113": { install: { run: null } }

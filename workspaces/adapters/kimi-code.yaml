name: kimi-code
# Its searches need ripgrep, which it would otherwise try to download.
install: { package: "@moonshot-ai/kimi-code", version: 2.1.0, node: 22, programs: { rg: ripgrep } }
command: [node, "{{root}}/node_modules/.bin/kimi", "{{args}}", "--prompt={{prompt}}"]
resume: [node, "{{root}}/node_modules/.bin/kimi", --continue, "{{args}}", "--prompt={{prompt}}"]
sessions: .kimi-code/sessions/*/*/agents/main/wire.jsonl
acp:
  command: [node, "{{root}}/node_modules/.bin/kimi", acp]
  settings:
    # No `read-only`: its plan mode would still run a command that the user approves.
    approval:
      all: { mode: auto }
      ask:
        mode: default
        # Without rules it changes a repository's files unasked.
        home:
          .kimi-code/config.toml:
            permission: { rules: [{ decision: ask, pattern: Write }, { decision: ask, pattern: Edit }] }
env:
  KIMI_MODEL_PROVIDER_TYPE: openai
  KIMI_MODEL_NAME: standin
  KIMI_MODEL_BASE_URL: "{{url}}/v1"
  KIMI_MODEL_API_KEY: "{{key}}"
  KIMI_CODE_NO_AUTO_UPDATE: "1"
  KIMI_DISABLE_TELEMETRY: "1"
cache:
  env: { NODE_COMPILE_CACHE: "{{cache}}" }
tools:
  read:
    name: Read
    arguments: { path: "{{path}}" }
    options: { lines: { line_offset: "{{first}}", n_lines: "{{count}}" } }
  write: { name: Write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit:
    name: Edit
    arguments: { path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { replace_all: true } }
  # No `timeout`: the command would go on in the background.
  shell: { name: Bash, arguments: { command: "{{command}}" } }
  glob: { name: Glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  # By default it names the files and leaves out the lines.
  grep:
    name: Grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}", output_mode: content }
    options: { include: { glob: "{{include}}" } }
  # It refuses local addresses.
  fetch: null
  startJob:
    name: Bash
    arguments: { command: "{{command}}", description: Start a job, run_in_background: true }
    capture: { id: 'task_id: ([\w-]+)' }
  readJob: &output { name: TaskOutput, arguments: { task_id: "{{id}}" } }
  checkJob: *output
  stopJob: { name: TaskStop, arguments: { task_id: "{{id}}" } }
  mcp: { name: "mcp__{{server}}__{{tool}}" }
  delegate: { name: Agent, arguments: { description: A part of the work, prompt: "{{prompt}}" } }
side:
  - { kind: compaction, body: You are about to run out of context }
# No `approval` or `allow`: a headless run approves every call that no rule denies.
settings:
  output:
    json: { args: [--output-format=stream-json] }
  deny:
    shell:
      home:
        .kimi-code/config.toml:
          permission:
            rules:
              - { decision: deny, pattern: "Bash({{value}})" }
              - { decision: deny, pattern: "Bash({{value}} *)" }
              # A star stops at a slash, in a command too.
              - { decision: deny, pattern: "Bash({{value}} */**)" }
    read: { home: { .kimi-code/config.toml: { permission: { rules: [{ decision: deny, pattern: "Read({{value}})" }] } } } }
    write:
      home:
        .kimi-code/config.toml:
          permission:
            rules: [{ decision: deny, pattern: "Write({{value}})" }, { decision: deny, pattern: "Edit({{value}})" }]
  maxTurns: { env: { KIMI_LOOP_MAX_STEPS_PER_TURN: "{{value}}" } }
  retries: { env: { KIMI_LOOP_MAX_ATTEMPTS_PER_STEP: "{{attempts}}" } }
  contextWindow: { env: { KIMI_MODEL_MAX_CONTEXT_SIZE: "{{value}}" } }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mcp:
    home: { .kimi-code/mcp.json: { mcpServers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .kimi-code/mcp.json: { mcpServers: { "{{name}}": { url: "{{value}}" } } } }
  # No `afterTool`: nothing waits for it. No `stop`: it is not run again once it has objected.
  hooks:
    prompt: { home: { .kimi-code/config.toml: { hooks: [{ event: UserPromptSubmit, command: "{{value}}" }] } } }
    beforeTool: { home: { .kimi-code/config.toml: { hooks: [{ event: PreToolUse, command: "{{value}}" }] } } }
  skills:
    home:
      ".kimi-code/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"

name: kilo
# A fork of opencode, and slower.
timeout: 1m
# Its searches and skills need ripgrep, which it would otherwise try to download.
install: { package: "@kilocode/cli", version: 7.7.7, programs: { rg: ripgrep } }
command: [node, "{{root}}/node_modules/.bin/kilo", run, "{{args}}", --, "{{prompt}}"]
resume: [node, "{{root}}/node_modules/.bin/kilo", run, --continue, "{{args}}", --, "{{prompt}}"]
images: { args: ["--file={{path}}"] }
acp:
  command: [node, "{{root}}/node_modules/.bin/kilo", acp]
  # A sub-agent's question never reaches the client, so `all` needs this rule. The other two replace it.
  home: { .config/kilo/kilo.json: { permission: { bash: { "*": allow } } } }
  settings:
    # No `all`: there is no --auto here, so Standin approves each question, as that flag does.
    approval:
      ask: { home: { .config/kilo/kilo.json: { permission: { edit: { "*": ask }, bash: { "*": ask } } } } }
      read-only: { home: { .config/kilo/kilo.json: { permission: { edit: { "*": deny }, bash: { "*": deny } } } } }
    # A headless run takes a command by a flag, and not in the prompt.
    commands: { home: { ".config/kilo/commands/{{name}}.md": "{{value}}" } }
env:
  KILO_DISABLE_AUTOUPDATE: "1"
  KILO_DISABLE_MODELS_FETCH: "1"
  KILO_DISABLE_LSP_DOWNLOAD: "1"
  KILO_DISABLE_DEFAULT_PLUGINS: "1"
  KILO_TELEMETRY_LEVEL: "off"
home:
  # Its first start leaves this. Without it, it takes the config for an old user's, and adds a rule that allows every command.
  .config/kilo/.bash-permission-migrated: ""
  .config/kilo/kilo.json:
    model: standin/standin-model
    autoupdate: false
    share: disabled
    # It would ask the others for their models.
    enabled_providers: [standin]
    provider:
      standin:
        npm: "@ai-sdk/openai-compatible"
        options: { baseURL: "{{url}}/v1", apiKey: "{{key}}" }
        models:
          standin-model: { limit: { context: 128000, output: 8000 }, modalities: { input: [text, image], output: [text] } }
tools:
  read:
    name: read
    arguments: { filePath: "{{path}}" }
    options: { lines: { offset: "{{first}}", limit: "{{count}}" } }
  write: { name: write, arguments: { filePath: "{{path}}", content: "{{content}}" } }
  edit:
    name: edit
    arguments: { filePath: "{{path}}", oldString: "{{old}}", newString: "{{new}}" }
    options: { everywhere: { replaceAll: true } }
  shell:
    name: bash
    arguments: { command: "{{command}}" }
    options: { timeout: { timeout: "{{ms}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep:
    name: grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: { include: "{{include}}" } }
  fetch: { name: webfetch, arguments: { url: "{{url}}" } }
  startJob:
    name: background_process
    arguments: { action: start, command: "{{command}}" }
    capture: { id: 'id: ([\w-]+)' }
  readJob: { name: background_process, arguments: { action: logs, id: "{{id}}" } }
  # A job's status leaves out its exit code.
  checkJob: null
  stopJob: { name: background_process, arguments: { action: stop, id: "{{id}}" } }
  mcp: { name: "{{server}}_{{tool}}" }
  delegate: { name: task, arguments: { description: A part of the work, prompt: "{{prompt}}", subagent_type: general } }
# No `maxTurns`: at its limit of steps it only asks the model to stop.
# No `retries`: KILO_SESSION_RETRY_LIMIT takes 0 for no limit.
settings:
  approval:
    all: { args: [--auto] }
    ask: { home: { .config/kilo/kilo.json: { permission: { edit: { "*": ask }, bash: { "*": ask } } } } }
    # Its plan agent would still run any command.
    read-only: { home: { .config/kilo/kilo.json: { permission: { edit: { "*": deny }, bash: { "*": deny } } } } }
  output:
    json: { args: [--format=json] }
  # The last rule that matches wins, and rules are written in the order approval, allow, deny.
  allow:
    shell: { home: { .config/kilo/kilo.json: { permission: { bash: { "{{value}} *": allow } } } } }
    read: { home: { .config/kilo/kilo.json: { permission: { read: { "{{value}}": allow } } } } }
    write: { home: { .config/kilo/kilo.json: { permission: { edit: { "{{value}}": allow } } } } }
  deny:
    shell: { home: { .config/kilo/kilo.json: { permission: { bash: { "{{value}} *": deny } } } } }
    read: { home: { .config/kilo/kilo.json: { permission: { read: { "{{value}}": deny } } } } }
    write: { home: { .config/kilo/kilo.json: { permission: { edit: { "{{value}}": deny } } } } }
  reasoning:
    none: &level
      home:
        .config/kilo/kilo.json:
          provider: { standin: { models: { standin-model: { reasoning: true, options: { reasoningEffort: "{{value}}" } } } } }
    low: *level
    high: *level
  contextWindow:
    home:
      .config/kilo/kilo.json:
        provider: { standin: { models: { standin-model: { limit: { context: "{{value}}" } } } } }
  outputLimit:
    home:
      .config/kilo/kilo.json:
        provider: { standin: { models: { standin-model: { limit: { output: "{{value}}" } } } } }
  idleTimeout:
    home:
      .config/kilo/kilo.json:
        provider: { standin: { options: { headerTimeout: "{{value}}", chunkTimeout: "{{value}}" } } }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mcp:
    home:
      .config/kilo/kilo.json:
        mcp: { "{{name}}": { type: local, command: ["{{value}}"] } }
        # A server's tools run unasked unless a rule names them. Under `approval: all`, --auto answers.
        permission: { "{{name}}_*": ask }
    http:
      home:
        .config/kilo/kilo.json:
          mcp: { "{{name}}": { type: remote, url: "{{value}}" } }
          permission: { "{{name}}_*": ask }
    # A server's own `timeout` would also limit its start.
    timeout: { home: { .config/kilo/kilo.json: { experimental: { mcp_timeout: "{{value}}" } } } }
  skills:
    home:
      ".config/kilo/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"
side:
  - { kind: title, tools: false, body: You are a title generator }
  - { kind: compaction, tools: false, body: You are a context summarization agent }

name: opencode
install:
  package: opencode-ai
  version: 1.19.5
  # Its searches and skills need ripgrep, which it would otherwise try to download.
  programs: { rg: ripgrep }
  run: [node, "{{root}}/node_modules/opencode-ai/postinstall.mjs"]
command: ["{{root}}/node_modules/.bin/opencode", run, "{{args}}", --, "{{prompt}}"]
resume: ["{{root}}/node_modules/.bin/opencode", run, --continue, "{{args}}", --, "{{prompt}}"]
images: { args: ["--file={{path}}"] }
acp:
  command: ["{{root}}/node_modules/.bin/opencode", acp]
  settings:
    # No `all`: there is no --auto here, so Standin approves each question, as that flag does.
    approval:
      ask: { home: { .config/opencode/opencode.json: { permission: { edit: { "*": ask }, bash: { "*": ask } } } } }
      read-only: { home: { .config/opencode/opencode.json: { permission: { edit: { "*": deny }, bash: { "*": deny } } } } }
    # A headless run takes a command by a flag, and not in the prompt.
    commands: { home: { ".config/opencode/commands/{{name}}.md": "{{value}}" } }
env:
  OPENCODE_DISABLE_AUTOUPDATE: "1"
  OPENCODE_DISABLE_MODELS_FETCH: "1"
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
home:
  .config/opencode/opencode.json:
    model: standin/standin-model
    autoupdate: false
    share: disabled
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
  startJob: null
  mcp: { name: "{{server}}_{{tool}}" }
  delegate: { name: task, arguments: { description: A part of the work, prompt: "{{prompt}}", subagent_type: general } }
# No `maxTurns`: at its limit of steps it only asks the model to stop.
# No `hooks`: it has only plugins, and one that ran commands would be our code under test.
settings:
  approval:
    all: { args: [--auto] }
    ask: { home: { .config/opencode/opencode.json: { permission: { edit: { "*": ask }, bash: { "*": ask } } } } }
    # Its plan agent would still run any command.
    read-only: { home: { .config/opencode/opencode.json: { permission: { edit: { "*": deny }, bash: { "*": deny } } } } }
  output:
    json: { args: [--format=json] }
  # The last rule that matches wins, and rules are written in the order approval, allow, deny.
  allow:
    shell: { home: { .config/opencode/opencode.json: { permission: { bash: { "{{value}} *": allow } } } } }
    read: { home: { .config/opencode/opencode.json: { permission: { read: { "{{value}}": allow } } } } }
    write: { home: { .config/opencode/opencode.json: { permission: { edit: { "{{value}}": allow } } } } }
  deny:
    shell: { home: { .config/opencode/opencode.json: { permission: { bash: { "{{value}} *": deny } } } } }
    read: { home: { .config/opencode/opencode.json: { permission: { read: { "{{value}}": deny } } } } }
    write: { home: { .config/opencode/opencode.json: { permission: { edit: { "{{value}}": deny } } } } }
  reasoning:
    none: &level
      home:
        .config/opencode/opencode.json:
          provider: { standin: { models: { standin-model: { reasoning: true, options: { reasoningEffort: "{{value}}" } } } } }
    low: *level
    high: *level
  contextWindow:
    home:
      .config/opencode/opencode.json:
        provider: { standin: { models: { standin-model: { limit: { context: "{{value}}" } } } } }
  outputLimit:
    home:
      .config/opencode/opencode.json:
        provider: { standin: { models: { standin-model: { limit: { output: "{{value}}" } } } } }
  idleTimeout:
    home:
      .config/opencode/opencode.json:
        provider: { standin: { options: { headerTimeout: "{{value}}", chunkTimeout: "{{value}}" } } }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mcp:
    home:
      .config/opencode/opencode.json:
        mcp: { "{{name}}": { type: local, command: ["{{value}}"] } }
        # A server's tools run unasked unless a rule names them. Under `approval: all`, --auto answers.
        permission: { "{{name}}_*": ask }
    http:
      home:
        .config/opencode/opencode.json:
          mcp: { "{{name}}": { type: remote, url: "{{value}}" } }
          permission: { "{{name}}_*": ask }
    # A server's own `timeout` would also limit its start.
    timeout: { home: { .config/opencode/opencode.json: { experimental: { mcp_timeout: "{{value}}" } } } }
  skills:
    home:
      ".config/opencode/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"
side:
  - { kind: title, tools: false, body: You are a title generator }
  - { kind: compaction, tools: false, body: You are a context summarization agent }
interactive: ["{{root}}/node_modules/.bin/opencode"]
screen:
  resume: ["{{root}}/node_modules/.bin/opencode", --continue]
  ready: 'ctrl\+p commands'
  busy: 'esc (again to )?interrupt'
  asking: '┃ +△ (Permission required|Always allow)'
  # It asks for a reason when a sub-agent's call is refused.
  dialog: '┃ +△ Reject permission'
  cancelled: { screen: '· interrupted\n[^▣]*$' }
  # An error is a box like any other. The last footer follows it, and has no duration.
  failed: { screen: '┃\n\n +▣ +\w+ · [^·\n]*\n[^▣]*$' }
  keys:
    steer: [paste: "{{prompt}}", enter]
    approve: [enter]
    approve-always: [right, enter, await: △ Always allow, enter]
    refuse: [escape]
    cancel: [escape, escape]
    dismiss: [enter]
    quit: [ctrl-d]
releases:
  "<1.19.5":
    # Older releases demand a description of each command.
    tools: { shell: { arguments: { description: A step of the work } } }
    # The older name of --auto.
    settings: { approval: { all: { args: [--dangerously-skip-permissions] } } }
    # The words that ask for a summary change often.
    side:
      - { kind: title, tools: false, body: You are a title generator }
      - { kind: compaction, tools: false }
  # It has no flag that approves.
  "<1.4.0":
    settings:
      approval:
        all: { args: null, home: { .config/opencode/opencode.json: { permission: { external_directory: allow } } } }
      mcp: { home: { .config/opencode/opencode.json: { permission: null } } }

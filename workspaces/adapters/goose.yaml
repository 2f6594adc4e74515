name: goose
# Its makers publish a package for each platform. This is the one for Linux on x64.
install: { package: "@aaif/goose-binary-linux-x64", version: 1.52.0 }
command: ["{{root}}/node_modules/@aaif/goose-binary-linux-x64/bin/goose", run, --quiet, "{{args}}", "--text={{prompt}}"]
resume: ["{{root}}/node_modules/@aaif/goose-binary-linux-x64/bin/goose", run, --quiet, --resume, "{{args}}", "--text={{prompt}}"]
acp: ["{{root}}/node_modules/@aaif/goose-binary-linux-x64/bin/goose", acp]
env:
  GOOSE_PROVIDER: openai
  GOOSE_MODEL: standin
  OPENAI_HOST: "{{url}}"
  OPENAI_API_KEY: "{{key}}"
  GOOSE_DISABLE_KEYRING: "1"
  GOOSE_TELEMETRY_ENABLED: "false"
tools:
  # It reads with its shell, so under `ask` a read would raise a question that no case expects.
  read: { name: shell, arguments: { command: "cat {{path|quote}}" }, asking: null }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit: { name: edit, arguments: { path: "{{path}}", before: "{{old}}", after: "{{new}}" } }
  shell:
    name: shell
    arguments: { command: "{{command}}" }
    options: { timeout: { timeout_secs: "{{seconds}}" } }
  glob: null
  grep: null
  fetch: null
  startJob: null
  # It asks before it starts a sub-agent, which is a question that no case expects.
  delegate: { name: delegate, arguments: { instructions: "{{prompt}}" }, asking: null }
  mcp: { name: "{{server}}__{{tool}}" }
side:
  - { kind: title, tools: false, body: Generate a short title }
  - { kind: compaction, tools: false, body: "**Conversation History:**" }
# No `read-only`: its chat mode has no tools at all. No `allow` or `deny`: its rules name whole tools.
# No `retries`: they are fixed for this provider. No `sessions`: they are in a database.
# No `commands`: a command is a recipe, which takes only the arguments that it declares.
settings:
  approval:
    all: { env: { GOOSE_MODE: auto } }
    ask: { env: { GOOSE_MODE: approve } }
  output:
    json: { args: [--output-format=stream-json] }
  maxTurns: { env: { GOOSE_MAX_TURNS: "{{value}}" } }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  contextWindow: { env: { GOOSE_CONTEXT_LIMIT: "{{value}}" } }
  outputLimit: { env: { GOOSE_MAX_TOKENS: "{{value}}" } }
  mcp:
    home:
      .config/goose/config.yaml:
        extensions: { "{{name}}": { name: "{{name}}", type: stdio, cmd: "{{value}}", args: [], enabled: true } }
    http:
      home:
        .config/goose/config.yaml:
          extensions: { "{{name}}": { name: "{{name}}", type: streamable_http, uri: "{{value}}", enabled: true } }
  idleTimeout: { env: { OPENAI_TIMEOUT: "{{seconds}}" } }
  # Its prompt and after-tool hooks only observe, and a stop hook is not told that it has objected before.
  hooks:
    beforeTool:
      home:
        .agents/plugins/standin/plugin.json: { name: standin, version: 1.0.0 }
        .agents/plugins/standin/hooks/hooks.json: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: "{{value}}" }] }] } }
  skills:
    home:
      ".agents/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"

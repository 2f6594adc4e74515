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
  shell: { name: shell, arguments: { command: "{{command}}" } }
  glob: null
  grep: null
  fetch: null
  startJob: null
  delegate: { name: delegate, arguments: { instructions: "{{prompt}}" } }
  mcp: { name: "{{server}}__{{tool}}" }
side:
  - { kind: title, tools: false, body: Generate a short title }
  - { kind: compaction, tools: false, body: "**Conversation History:**" }
# No `read-only`: its chat mode has no tools at all.
settings:
  approval:
    all: { env: { GOOSE_MODE: auto } }
    ask: { env: { GOOSE_MODE: approve } }
  output:
    json: { args: [--output-format=stream-json] }
  maxTurns: { env: { GOOSE_MAX_TURNS: "{{value}}" } }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  contextWindow: { env: { GOOSE_CONTEXT_LIMIT: "{{value}}" } }
  mcp:
    home:
      .config/goose/config.yaml:
        extensions: { "{{name}}": { name: "{{name}}", type: stdio, cmd: "{{value}}", args: [], enabled: true } }
    http:
      home:
        .config/goose/config.yaml:
          extensions: { "{{name}}": { name: "{{name}}", type: streamable_http, uri: "{{value}}", enabled: true } }
  skills:
    home:
      ".agents/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"

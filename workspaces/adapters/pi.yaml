name: pi
install: { package: "@earendil-works/pi-coding-agent", version: 1.10.0, node: 22 }
command: [node, "{{root}}/node_modules/.bin/pi", -p, "{{args}}", --, "{{prompt}}"]
resume:
  [node, "{{root}}/node_modules/.bin/pi", -p, --continue, "{{args}}", --, "{{prompt}}"]
images: { args: ["@{{path}}"] }
sessions: .pi/agent/sessions/*/*.jsonl
env: { PI_OFFLINE: "1", PI_TELEMETRY: "0" }
cache:
  env: { NODE_COMPILE_CACHE: "{{cache}}" }
home:
  .pi/agent/settings.json: { defaultProvider: standin, defaultModel: standin }
  .pi/agent/models.json:
    providers:
      standin:
        baseUrl: "{{url}}/v1"
        api: openai-completions
        apiKey: "{{key}}"
        models: [{ id: standin, input: [text, image] }]
tools:
  read:
    name: read
    arguments: { path: "{{path}}" }
    options: { lines: { offset: "{{first}}", limit: "{{count}}" } }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit: { name: edit, arguments: { path: "{{path}}", edits: [{ oldText: "{{old}}", newText: "{{new}}" }] } }
  shell:
    name: bash
    arguments: { command: "{{command}}" }
    options: { timeout: { timeout: "{{seconds}}" } }
  glob:
    name: find
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    programs: { fd: fd-find }
    enable: &search
      home: { .pi/agent/settings.json: { defaultTools: [read, bash, edit, write, grep, find] } }
      # Of two such flags, the last holds.
      read-only: { args: [--tools, "read,grep,find"] }
  grep:
    name: grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: { glob: "{{include}}" } }
    programs: { rg: ripgrep }
    enable: *search
  fetch: null
  startJob: null
  delegate: null
  mcp: { name: "mcp__{{server|underscores}}__{{tool|underscores}}" }
side:
  - { kind: compaction, tools: false }
settings:
  # It never asks. Its way to be read-only is to offer no other tool.
  approval:
    read-only: { args: [--tools, read] }
  output:
    json: { args: [--mode, json] }
  instructions: { files: { AGENTS.md: "{{value}}" } }
  reasoning:
    none:
      args: [--thinking, "off"]
      home: &reasons { .pi/agent/models.json: { providers: { standin: { modelOverrides: { standin: { reasoning: true } } } } } }
    low: &level { args: [--thinking, "{{value}}"], home: *reasons }
    high: *level
  contextWindow:
    home: { .pi/agent/models.json: { providers: { standin: { modelOverrides: { standin: { contextWindow: "{{value}}" } } } } } }
  outputLimit:
    home: { .pi/agent/models.json: { providers: { standin: { modelOverrides: { standin: { maxTokens: "{{value}}" } } } } } }
  retries: { home: { .pi/agent/settings.json: { retry: { maxRetries: "{{value}}" } } } }
  idleTimeout: { home: { .pi/agent/settings.json: { httpIdleTimeoutMs: "{{value}}" } } }
  # By default a server's tools can be called only from a script.
  mcp:
    home: { .pi/agent/mcp.json: { mcpServers: { "{{name}}": { command: "{{value}}", exposure: direct } } } }
    http:
      home: { .pi/agent/mcp.json: { mcpServers: { "{{name}}": { url: "{{value}}", exposure: direct } } } }
    timeout:
      home: { .pi/agent/mcp.json: { mcpServers: { "{{name}}": { timeout: "{{seconds}}" } } } }
  commands: { home: { ".pi/agent/prompts/{{name}}.md": "{{value}}" } }
  skills:
    home:
      .pi/agent/skills/{{name}}/SKILL.md: |
        ---
        name: {{name}}
        description: >-
          {{description}}
        ---
        {{value}}
interactive: [node, "{{root}}/node_modules/.bin/pi"]
screen:
  resume: [node, "{{root}}/node_modules/.bin/pi", --continue]
  ready: '─\n\n─+\n[^─]*standin( • [a-z ]+)?$'
  busy: '\n(─+)? [⠀-⣿] '
  cancelled: '(^|\n)(Operation aborted|Command aborted|.*ompaction cancelled|.*Retry cancelled)'
  failed: '(^|\n)Error: '
  keys:
    steer: [paste: "{{prompt}}", enter]
    cancel: [escape]
    quit: [ctrl-d]
releases:
  "<0.63.0": { tools: { edit: { arguments: { edits: null, oldText: "{{old}}", newText: "{{new}}" } } } }
  "<0.74.0": { install: { package: "@mariozechner/pi-coding-agent" } }
  # It has no `--`, and so cannot be given a prompt that starts with a dash.
  "<0.84.3":
    command: [node, "{{root}}/node_modules/.bin/pi", -p, "{{args}}", "{{prompt}}"]
    resume: [node, "{{root}}/node_modules/.bin/pi", -p, --continue, "{{args}}", "{{prompt}}"]
  "<0.99.0": { tools: { mcp: null }, settings: { mcp: null } }
  "<0.85.1":
    # It may have no `defaultTools`.
    tools:
      glob: &flag { enable: { home: null, args: [--tools, "read,bash,edit,write,grep,find"] } }
      grep: *flag
    # Its overrides pass over a model that it does not know. Of two entries for one model, the last holds.
    settings:
      contextWindow:
        home:
          .pi/agent/models.json:
            providers:
              standin:
                models:
                  - { id: standin, input: [text, image], contextWindow: "{{value}}" }
                  - { id: reasoning-standin, input: [text, image], reasoning: true, contextWindow: "{{value}}" }
      # Beside `contextWindow`, the setting that a case names first falls back to the default: 128000 for the window.
      outputLimit:
        home:
          .pi/agent/models.json:
            providers:
              standin:
                models:
                  - { id: standin, input: [text, image], maxTokens: "{{value}}" }
                  - { id: reasoning-standin, input: [text, image], reasoning: true, maxTokens: "{{value}}" }
      reasoning:
        none: &other
          home:
            .pi/agent/settings.json: { defaultModel: reasoning-standin }
            .pi/agent/models.json:
              providers: { standin: { models: [{ id: reasoning-standin, input: [text, image], reasoning: true }] } }
        low: *other
        high: *other

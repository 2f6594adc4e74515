name: nanocoder
install: { package: "@nanocollective/nanocoder", version: 1.30.0, node: 22 }
# No `resume`: a headless run keeps no session.
command: [node, "{{root}}/node_modules/.bin/nanocoder", --trust-directory, "{{args}}", run, "{{prompt}}"]
acp:
  command: [node, "{{root}}/node_modules/.bin/nanocoder", --acp]
  settings:
    approval:
      all: { mode: yolo, home: { .config/nanocoder/agents.config.json: { nanocoder: { alwaysAllow: [execute_bash] } } } }
      ask: { mode: normal }
      read-only: { mode: plan }
env:
  NANOCODER_PROVIDERS: '[{"name": "standin", "baseUrl": "{{url}}/v1", "apiKey": "{{key}}", "models": ["standin"]}]'
cache:
  env: { NODE_COMPILE_CACHE: "{{cache}}" }
ownFiles: [.nanocoder/tasks.json]
home:
  # Its package comes without a sub-agent.
  .config/nanocoder/agents/general.md: "---\nname: general\ndescription: Does a part of the work.\n---\nDo the task.\n"
tools:
  read:
    name: read_file
    arguments: { path: "{{path}}" }
    options: { lines: { start_line: "{{first}}", end_line: "{{last}}" } }
  write: { name: write_file, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit: { name: string_replace, arguments: { path: "{{path}}", old_str: "{{old}}", new_str: "{{new}}" } }
  shell: { name: execute_bash, arguments: { command: "{{command}}" } }
  glob: { name: find_files, arguments: { pattern: "{{pattern}}" } }
  grep:
    name: search_file_contents
    arguments: { query: "{{pattern}}", path: "{{path}}", caseSensitive: true }
    options: { include: { include: "{{include}}" } }
  # It refuses local addresses.
  fetch: null
  startJob: null
  mcp: { name: "{{tool}}" }
  delegate: { name: agent, arguments: { subagent_type: general, description: "{{prompt}}" } }
# No `maxTurns`: its last turn offers no tools, and would be taken for a side request.
# No `retries`: it drops a provider's `maxRetries` as it loads it. No `contextWindow`: only its terminal compacts.
# No `commands`: only its terminal fills in their arguments. No `allow` or `deny`: its rules name whole tools.
# No `output`: `--json` prints one indented object, and the cases read a JSON value from each line.
settings:
  approval:
    all:
      args: [--mode=yolo]
      home:
        # A sub-agent ignores the mode, and is denied every call that needs approval. Its edits still show that defect;
        # its commands are allowed by name, so that the other cases about sub-agents test what they are about.
        .config/nanocoder/agents.config.json: { nanocoder: { alwaysAllow: [execute_bash] } }
    ask: { args: [--mode=normal] }
    read-only: { args: [--mode=plan] }
  idleTimeout:
    env:
      NANOCODER_PROVIDERS: >-
        [{"name": "standin", "baseUrl": "{{url}}/v1", "apiKey": "{{key}}", "models": ["standin"], "socketTimeout": {{value}}}]
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mcp:
    home: { .config/nanocoder/.mcp.json: { mcpServers: { "{{name}}": { transport: stdio, command: "{{value}}" } } } }
    http:
      home: { .config/nanocoder/.mcp.json: { mcpServers: { "{{name}}": { transport: http, url: "{{value}}" } } } }

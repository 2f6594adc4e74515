name: crush
# Its npm package would download the program from elsewhere.
install: { package: crush, version: 0.46.1, from: conda-forge, programs: { rg: ripgrep } }
# No `resume`: a headless run always starts a new session.
command: ["{{root}}/bin/crush", run, --quiet, "{{args}}", --, "{{prompt}}"]
interactive: ["{{root}}/bin/crush"]
env:
  CRUSH_DISABLE_PROVIDER_AUTO_UPDATE: "1"
  CRUSH_DISABLE_DEFAULT_PROVIDERS: "1"
  CRUSH_DISABLE_METRICS: "1"
home:
  .config/crush/crush.json:
    # Or its database is in the workspace, in a folder that hides itself from git and that `changed` would count.
    options: { data_directory: "{{home}}/.crush" }
    providers:
      standin:
        type: openai-compat
        base_url: "{{url}}/v1"
        api_key: "{{key}}"
        models: [{ id: standin, name: standin, context_window: 128000, default_max_tokens: 8000, supports_attachments: true }]
    models:
      large: { provider: standin, model: standin }
      small: { provider: standin, model: standin }
tools:
  read:
    name: view
    arguments: { file_path: "{{path}}" }
    options: { lines: { offset: "{{skipped}}", limit: "{{count}}" } }
  write: { name: write, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  edit:
    name: edit
    arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { replace_all: true } }
  shell: { name: bash, arguments: { description: Run a command, command: "{{command}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep:
    name: grep
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: { include: "{{include}}" } }
  fetch: { name: fetch, arguments: { url: "{{url}}", format: markdown } }
  startJob:
    name: bash
    arguments: { description: Start a job, command: "{{command}}", run_in_background: true }
    capture: { id: 'started with ID: (\w+)' }
  readJob: &output { name: job_output, arguments: { shell_id: "{{id}}" } }
  checkJob: *output
  stopJob: { name: job_kill, arguments: { shell_id: "{{id}}" } }
  mcp: { name: "mcp_{{server}}_{{tool}}" }
  delegate: { name: agent, arguments: { prompt: "{{prompt}}" } }
side:
  - { kind: title, tools: false, body: you will generate a short title }
  - { kind: compaction, tools: false, body: You are summarizing a conversation }
# No `ask` but at the terminal: a headless run approves every call. No `allow` or `deny`: its rules name whole tools.
# No `read-only`: tools can only be switched off one by one, which leaves those of MCP servers.
settings:
  instructions: { files: { AGENTS.md: "{{value}}" } }
  # A setting cannot reach into a list, so this adds a second model and selects it.
  contextWindow:
    home:
      .config/crush/crush.json:
        providers: { standin: { models: [{ id: sized, name: sized, context_window: "{{value}}", default_max_tokens: 8000, supports_attachments: true }] } }
        models: { large: { model: sized } }
  mcp:
    home: { .config/crush/crush.json: { mcp: { "{{name}}": { type: stdio, command: "{{value}}" } } } }
    http:
      home: { .config/crush/crush.json: { mcp: { "{{name}}": { type: http, url: "{{value}}" } } } }
  skills:
    home:
      ".config/crush/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"
screen:
  ready: 'ctrl\+p commands.*$'
  busy: '\n esc [^\n]*$'
  asking: '│ +Permission Required'
  # That of a call which was cut off never stops.
  spinner: '^ *● \w+ \S{15}$'
  cancelled: '(^|\n)Canceled'
  failed: '(^|\n)ERROR +(?! |user denied)'
  keys:
    steer: [paste: "{{prompt}}", enter]
    approve: [type: a]
    approve-always: [type: s]
    refuse: [type: d]
    cancel: [escape, escape]
    # At a question, escape only refuses that one call.
    cancel-question: null
    quit: [ctrl-c, type: y]
  home:
    # Or it offers to write instructions for the project.
    .crush/init: ""
  settings:
    approval:
      all: { args: [--yolo] }
      ask: {}

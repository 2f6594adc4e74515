name: gemini-cli
# Node has a compile cache from 22 on.
install: { package: "@google/gemini-cli", version: 0.72.0, node: 22 }
# With no model named, a router would choose one in a request of its own.
command:
  [node, "{{root}}/node_modules/.bin/gemini", -m, gemini-2.5-pro, "{{args}}", "--prompt={{prompt}}"]
resume:
  [node, "{{root}}/node_modules/.bin/gemini", -m, gemini-2.5-pro, --resume, latest, "{{args}}", "--prompt={{prompt}}"]
acp:
  command: [node, "{{root}}/node_modules/.bin/gemini", -m, gemini-2.5-pro, --acp]
  # It offers an editor none of the user's commands.
  settings: { commands: null }
env:
  GOOGLE_GEMINI_BASE_URL: "{{url}}"
  GEMINI_API_KEY: "{{key}}"
  GEMINI_CLI_TRUST_WORKSPACE: "true"
cache:
  env: { NODE_COMPILE_CACHE: "{{cache}}" }
home:
  .gemini/settings.json:
    security: { auth: { selectedType: gemini-api-key } }
    privacy: { usageStatisticsEnabled: false }
    general: { enableAutoUpdate: false }
# 0.72.0 skips every image that is named so, and its cases with images are then unsupported outside ACP.
images: { mention: "@{{path}}" }
sessions: .gemini/tmp/*/chats/session-*.jsonl
tools:
  read:
    name: read_file
    arguments: { file_path: "{{path}}" }
    options: { lines: { start_line: "{{first}}", end_line: "{{last}}" } }
  write: { name: write_file, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  edit:
    name: replace
    arguments: { file_path: "{{path}}", instruction: Replace the text., old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { allow_multiple: true } }
  shell: { name: run_shell_command, arguments: { command: "{{command}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", dir_path: "{{path}}" } }
  grep:
    name: grep_search
    arguments: { pattern: "{{pattern}}", dir_path: "{{path}}" }
    options: { include: { include_pattern: "{{include}}" } }
  # It refuses local addresses.
  fetch: null
  startJob: { name: run_shell_command, arguments: { command: "{{command}}", is_background: true }, capture: { id: 'PID: (\d+)' } }
  readJob: { name: read_background_output, arguments: { pid: "{{id|number}}" } }
  checkJob: { name: list_background_processes }
  # It has no tool for this, and tells its model to use this command.
  stopJob: { name: run_shell_command, arguments: { command: "kill -- -{{id}}" } }
  delegate:
    name: invoke_agent
    arguments: { agent_name: generalist, prompt: "{{prompt}}" }
    answer: { name: complete_task, arguments: { result: { response: "{{say}}" } } }
  mcp: { name: "mcp_{{server}}_{{tool}}" }
# No `contextWindow`: it goes by the model's name, and a lower `compressionThreshold` leaves its other limits as they are.
# No `idleTimeout`: `requestTimeoutMs` covers only the wait for a reply to begin.
settings:
  approval:
    all: { args: [--approval-mode=yolo] }
    ask: { args: [--approval-mode=default] }
    read-only: { args: [--approval-mode=plan] }
  output:
    json: { args: [--output-format=stream-json] }
  # Rules on paths take a regular expression, which cannot stand for a glob.
  allow:
    shell:
      home:
        .gemini/policies/rules.toml:
          rule: [{ toolName: run_shell_command, commandPrefix: "{{value}}", decision: allow, priority: 100 }]
  deny:
    shell:
      home:
        .gemini/policies/rules.toml:
          rule: [{ toolName: run_shell_command, commandPrefix: "{{value}}", decision: deny, priority: 200 }]
  maxTurns: { home: { .gemini/settings.json: { model: { maxSessionTurns: "{{value}}" } } } }
  # It never makes more than 10 attempts, or 4 after a broken stream.
  retries: { home: { .gemini/settings.json: { general: { maxAttempts: "{{attempts}}" } } } }
  instructions: { files: { GEMINI.md: "{{value}}" } }
  mentions: {}
  mcp:
    home: { .gemini/settings.json: { mcpServers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .gemini/settings.json: { mcpServers: { "{{name}}": { httpUrl: "{{value}}" } } } }
  hooks:
    prompt:
      home:
        .gemini/settings.json:
          hooks:
            BeforeAgent:
              - hooks:
                  - type: command
                    # Plain output is only shown to the user. What is meant for the model must come as JSON.
                    command: |-
                      said=$( {{value}}
                      ) && SAID=$said node -p 'JSON.stringify({ hookSpecificOutput: { additionalContext: process.env.SAID } })'
    beforeTool:
      home: { .gemini/settings.json: { hooks: { BeforeTool: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
    afterTool:
      home: { .gemini/settings.json: { hooks: { AfterTool: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
    stop:
      home: { .gemini/settings.json: { hooks: { AfterAgent: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
  commands: { home: { ".gemini/commands/{{name}}.toml": { prompt: "{{value|args}}" } } }
  skills:
    home:
      ".gemini/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"
side:
  # It asks twice: for the summary, then for a check of it.
  - kind: compaction
    tools: false
    body: distilling chat history
    reply: "<state_snapshot>{{say}}</state_snapshot>"
  - kind: loop-check
    tools: false
    body: unproductive_state_confidence
    reply: '{"unproductive_state_analysis": "The work is moving on.", "unproductive_state_confidence": 0}'
interactive: [node, "{{root}}/node_modules/.bin/gemini", -m, gemini-2.5-pro]
screen:
  resume: [node, "{{root}}/node_modules/.bin/gemini", -m, gemini-2.5-pro, --resume, latest]
  ready: ' Type your message or @'
  busy: ['\(esc to cancel', title: Working]
  asking: '1\. Allow once'
  cancelled: Request cancelled
  failed: '(^|\n)✕ '
  keys:
    # An enter that comes soon after a paste begins a new line.
    submit: &send [paste: "{{prompt}}", quiet: 300ms, enter]
    steer: *send
    approve: [enter]
    approve-always: [await: '2\. Allow', type: "2"]
    refuse: [escape]
    cancel: [escape]
    cancel-question: [ctrl-c]
    quit: [ctrl-d, await: again to exit, ctrl-d]
releases:
  # It would try to download ripgrep.
  "<0.35.0": { home: { .gemini/settings.json: { tools: { useRipgrep: false } } } }
  "<=0.30.0": { tools: { mcp: { name: "{{tool}}" } } }

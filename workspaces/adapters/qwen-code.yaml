name: qwen-code
# Its own ripgrep is shipped without the right to run, so its searches would differ from machine to machine.
install: { package: "@qwen-code/qwen-code", version: 0.24.4, node: 22, programs: { rg: ripgrep } }
command:
  [node, "{{root}}/node_modules/.bin/qwen", --auth-type, openai, "{{args}}", "--prompt={{prompt}}"]
resume:
  [node, "{{root}}/node_modules/.bin/qwen", --auth-type, openai, --continue, "{{args}}", "--prompt={{prompt}}"]
acp:
  command: [node, "{{root}}/node_modules/.bin/qwen", --auth-type, openai, --acp]
  # After each prompt it would ask the model what the user may say next.
  home: { .qwen/settings.json: { ui: { enableFollowupSuggestions: false } } }
  # The flag is taken, but sets no limit here.
  settings: { maxTurns: null }
env:
  OPENAI_BASE_URL: "{{url}}/v1"
  OPENAI_API_KEY: "{{key}}"
  OPENAI_MODEL: standin-model
cache:
  env: { NODE_COMPILE_CACHE: "{{cache}}" }
home:
  .qwen/settings.json:
    privacy: { usageStatisticsEnabled: false }
    # Its sleep inhibitor cannot work in a sandbox, and by failing makes it lose a quick command's output now and then.
    general: { enableAutoUpdate: false, preventSystemSleep: false }
    memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false }
    # It takes a model that it does not know for one that reads only text.
    model: { generationConfig: { modalities: { image: true } } }
images: { mention: "@{{path}}" }
sessions: .qwen/projects/*/chats/*.jsonl
tools:
  read:
    name: read_file
    arguments: { file_path: "{{path}}" }
    options: { lines: { offset: "{{skipped}}", limit: "{{count}}" } }
  write: { name: write_file, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  edit:
    name: edit
    arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" }
    options: { everywhere: { replace_all: true } }
  shell:
    name: run_shell_command
    arguments: { command: "{{command}}" }
    options: { timeout: { timeout: "{{ms}}" } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}", path: "{{path}}" } }
  grep:
    name: grep_search
    arguments: { pattern: "{{pattern}}", path: "{{path}}" }
    options: { include: { glob: "{{include}}" } }
  fetch: { name: web_fetch, arguments: { url: "{{url}}", prompt: Give the whole text. }, deferred: true }
  startJob:
    name: run_shell_command
    arguments: { command: "{{command}}", is_background: true }
    capture: { id: '\nid: (\S+)', file: 'output file: (\S+)', statusFile: 'status file: (\S+)' }
  readJob: { name: read_file, arguments: { file_path: "{{file}}" } }
  checkJob: { name: read_file, arguments: { file_path: "{{statusFile}}" } }
  stopJob: { name: task_stop, arguments: { task_id: "{{id}}" }, deferred: true }
  delegate:
    name: agent
    arguments: { description: A part of the work, prompt: "{{prompt}}", subagent_type: general-purpose, run_in_background: false }
    # It asks before it starts a sub-agent, which is a question that no case expects.
    asking: null
  # Announced in a reminder, not in the list of tools.
  mcp: { name: "mcp__{{server}}__{{tool}}", deferred: true }
settings:
  approval:
    all: { args: [--approval-mode=yolo] }
    ask: { args: [--approval-mode=default] }
    read-only: { args: [--approval-mode=plan] }
  output:
    json: { args: [--output-format=stream-json] }
  # Headless, it hides a tool unless a rule uses that tool's own name.
  # The second spelling of a path is for a rule that is absolute.
  allow:
    # While the file tools are hidden it refuses `touch` too. Rules that match no file bring them back.
    shell:
      home:
        .qwen/settings.json:
          permissions: { allow: ["run_shell_command({{value}} *)", edit(./no-such-file), write_file(./no-such-file)] }
    read: { home: { .qwen/settings.json: { permissions: { allow: ["Read(./{{value}})", "Read(/{{value}})"] } } } }
    write:
      home:
        .qwen/settings.json:
          permissions: { allow: ["edit(./{{value}})", "write_file(./{{value}})", "edit(/{{value}})", "write_file(/{{value}})"] }
  deny:
    shell: { home: { .qwen/settings.json: { permissions: { deny: ["Bash({{value}} *)"] } } } }
    read: { home: { .qwen/settings.json: { permissions: { deny: ["Read(./{{value}})", "Read(/{{value}})"] } } } }
    write: { home: { .qwen/settings.json: { permissions: { deny: ["Edit(./{{value}})", "Edit(/{{value}})"] } } } }
  # No `retries`: its retry loops are nested, and `maxRetries` bounds only some of them.
  maxTurns: { args: ["--max-session-turns={{value}}"] }
  contextWindow: { home: { .qwen/settings.json: { model: { generationConfig: { contextWindowSize: "{{value}}" } } } } }
  # QWEN_CODE_MAX_OUTPUT_TOKENS would not bind the request for a summary.
  outputLimit:
    home: { .qwen/settings.json: { model: { generationConfig: { samplingParams: { max_tokens: "{{value}}" } } } } }
  idleTimeout:
    home: { .qwen/settings.json: { model: { generationConfig: { streamIdleTimeoutMs: "{{value}}" } } } }
  instructions: { files: { QWEN.md: "{{value}}" } }
  mentions: {}
  reasoning:
    # It can switch reasoning off only for a model that it knows.
    none: { env: { OPENAI_MODEL: gpt-5.4 }, home: { .qwen/settings.json: { model: { generationConfig: { reasoning: false } } } } }
    low: &level { home: { .qwen/settings.json: { model: { reasoningEffort: "{{value}}" } } } }
    high: *level
  mcp:
    home: { .qwen/settings.json: { mcpServers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .qwen/settings.json: { mcpServers: { "{{name}}": { httpUrl: "{{value}}" } } } }
    timeout:
      home: { .qwen/settings.json: { mcpServers: { "{{name}}": { timeout: "{{value}}" } } } }
  hooks:
    prompt:
      home:
        .qwen/settings.json:
          hooks:
            UserPromptSubmit:
              - hooks:
                  - type: command
                    # By design this event also comes after each round of calls, with an empty prompt.
                    command: |-
                      input=$(cat)
                      case $input in *'"prompt":""'*) exit 0 ;; esac
                      printf %s "$input" | ( {{value}}
                      )
    beforeTool:
      home: { .qwen/settings.json: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
    afterTool:
      home: { .qwen/settings.json: { hooks: { PostToolUse: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
    stop:
      home: { .qwen/settings.json: { hooks: { Stop: [{ hooks: [{ type: command, command: "{{value}}" }] }] } } }
  commands: { home: { ".qwen/commands/{{name}}.md": "{{value|args}}" } }
  skills:
    home:
      ".qwen/skills/{{name}}/SKILL.md": "---\nname: {{name}}\ndescription: |-\n  {{description}}\n---\n{{value}}\n"
side:
  - { kind: page, tools: false, body: I have fetched the content from, echo: true }
  # Sent with or without tools.
  - kind: compaction
    body: "Then, produce the <state_snapshot> XML."
    reply: "<state_snapshot>{{say}}</state_snapshot>"
interactive: [node, "{{root}}/node_modules/.bin/qwen", --auth-type, openai]
screen:
  resume: [node, "{{root}}/node_modules/.bin/qwen", --auth-type, openai, --continue]
  ready: '─\n[>*] '
  busy: ['esc to cancel\)', '⏳ \d+ queued', title: '^[◐-◓]']
  asking: '1\. Yes, allow once'
  cancelled: Request cancelled
  failed: '(^|\n)✕ '
  keys:
    # A prompt that is cancelled early comes back into the box, and must be cleared away line by line.
    submit: [ctrl-u, backspace, ctrl-u, backspace, ctrl-u, await: Type your message, paste: "{{prompt}}", enter]
    steer: [paste: "{{prompt}}", enter]
    approve: [enter]
    approve-always: [await: '2\. (Always allow|Yes, allow always)', type: "2"]
    refuse: [escape]
    cancel: [escape]
    quit: [ctrl-u, ctrl-d, await: again to exit, ctrl-d]
  home:
    # It would ask for a suggestion after each prompt, in a request that looks like a main one.
    .qwen/settings.json: { ui: { enableFollowupSuggestions: false } }

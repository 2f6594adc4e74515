name: codex
# From Node 22 on, the launcher replaces itself with the binary, so signals reach that directly.
install: { package: "@openai/codex", version: 0.177.3, node: 22 }
command: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", exec, "{{args}}", --, "{{prompt}}"]
resume: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", exec, "{{args}}", resume, --last, --, "{{prompt}}"]
images: { args: ["--image={{path}}"] }
sessions: .codex/sessions/*/*/*/rollout-*.jsonl
acp:
  install: { package: "@agentclientprotocol/codex-acp", version: 2.13.0, node: 22 }
  command: [node, "{{root}}/node_modules/@agentclientprotocol/codex-acp/dist/index.js"]
  side:
    - { kind: title, body: focus only on creating a title, reply: '{"title": "A title"}' }
  tools: &asking
    # A command raises a question only if the call asks to leave the read-only sandbox.
    shell:
      name: exec_command
      arguments: { cmd: "{{command}}" }
      asking: { sandbox_permissions: require_escalated, justification: The command changes files. }
  settings:
    approval:
      all: { mode: agent-full-access }
      ask: { mode: read-only }
      read-only: { mode: read-only }
    # The bridge has no flag to trust a hook, or to ignore an allow rule in read-only mode.
    hooks: null
    allow: null
env: { STANDIN_API_KEY: "{{key}}" }
home:
  .codex/config.toml:
    # The default model works through a JavaScript tool, and an unknown one gets no apply_patch.
    model: gpt-5.5
    model_provider: standin
    check_for_update_on_startup: false
    analytics: { enabled: false }
    model_providers:
      standin: { name: standin, base_url: "{{url}}/v1", env_key: STANDIN_API_KEY, wire_api: responses }
tools:
  read: { name: exec_command, arguments: { cmd: "cat {{path|quote}}" } }
  write: { name: apply_patch, input: "{{patch}}" }
  edit: { name: apply_patch, input: "{{patch}}" }
  shell: { name: exec_command, arguments: { cmd: "{{command}}" } }
  glob: null
  grep: null
  fetch: null
  # A command that outlasts its yield goes on as a session.
  startJob: { name: exec_command, arguments: { cmd: "{{command}}", yield_time_ms: 250 }, capture: { id: 'session ID (\d+)' } }
  readJob: &poll { name: write_stdin, arguments: { session_id: "{{id|number}}" } }
  checkJob: *poll
  stopJob: { name: write_stdin, arguments: { session_id: "{{id|number}}", chars: "\x03" } }
  delegate:
    namespace: multi_agent_v1
    name: spawn_agent
    arguments: { message: "{{prompt}}" }
    deferred: true
    capture: { id: '"agent_id":"([^"]+)"' }
    wait: { namespace: multi_agent_v1, name: wait_agent, arguments: { targets: ["{{id}}"], timeout_ms: 600000 } }
  mcp: { namespace: "mcp__{{server|underscores}}", name: "{{tool|underscores}}", deferred: true }
side:
  - { kind: compaction, headers: { x-codex-turn-metadata: '"request_kind":"compaction"' } }
# No `retries`: its two retry loops multiply, and with either one off some errors are not retried at all.
settings:
  approval:
    all: { args: [--dangerously-bypass-approvals-and-sandbox] }
    ask: { home: { .codex/config.toml: { approval_policy: on-request, sandbox_mode: read-only } } }
    # An allow rule would run its command outside the read-only sandbox.
    read-only: { args: [--sandbox, read-only, --ignore-rules] }
  output:
    json: { args: [--json] }
  # Rules are text, which does not merge, so each has a file of its own.
  allow:
    shell:
      home:
        .codex/rules/allow-{{index}}.rules: prefix_rule(pattern = """{{value}}""".split(), decision = "allow")
  deny:
    shell:
      home:
        .codex/rules/deny-{{index}}.rules: prefix_rule(pattern = """{{value}}""".split(), decision = "forbidden")
  instructions: { files: { AGENTS.md: "{{value}}" } }
  reasoning:
    none: &level { home: { .codex/config.toml: { model_reasoning_effort: "{{value}}" } } }
    low: *level
    high: *level
  contextWindow: { home: { .codex/config.toml: { model_context_window: "{{value}}" } } }
  idleTimeout:
    home: { .codex/config.toml: { model_providers: { standin: { stream_idle_timeout_ms: "{{value}}" } } } }
  mcp:
    home: { .codex/config.toml: { mcp_servers: { "{{name}}": { command: "{{value}}" } } } }
    http:
      home: { .codex/config.toml: { mcp_servers: { "{{name}}": { url: "{{value}}" } } } }
    timeout:
      home: { .codex/config.toml: { mcp_servers: { "{{name}}": { tool_timeout_sec: "{{seconds}}" } } } }
  hooks:
    prompt:
      # Otherwise a hook runs only once a person has reviewed it.
      args: &trust [--dangerously-bypass-hook-trust]
      home:
        .codex/hooks.json: { hooks: { UserPromptSubmit: &hook [{ hooks: [{ type: command, command: "{{value}}" }] }] } }
    beforeTool: { args: *trust, home: { .codex/hooks.json: { hooks: { PreToolUse: *hook } } } }
    afterTool: { args: *trust, home: { .codex/hooks.json: { hooks: { PostToolUse: *hook } } } }
    stop: { args: *trust, home: { .codex/hooks.json: { hooks: { Stop: *hook } } } }
  skills:
    home:
      .agents/skills/{{name}}/SKILL.md: |
        ---
        name: {{name}}
        description: >-
          {{description}}
        ---
        {{value}}
# Otherwise it starts a server in the home folder, which outlives it.
interactive: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", --no-daemon]
screen:
  resume: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", --no-daemon, "{{args}}", resume, --last]
  ready: '\n› Ask Codex to do anything\n.*\n +GPT-5\.5 '
  busy: ['esc to interrupt\)', title: '^[⠀-⣿]']
  asking: ['\n› \d\. Yes[^›]*\n +Press enter to confirm.*$', '\n *› \d\. Allow[^›]*\n +enter to submit.*$']
  cancelled: '(^|\n)■ Conversation interrupted'
  failed: '(^|\n)■ '
  keys:
    steer: [paste: "{{prompt}}", enter]
    approve: [enter]
    approve-always: [await: '2\. (Yes, and don|Allow for this session)', type: "2"]
    refuse: [escape]
    cancel: [escape]
    quit: [ctrl-d]
  home:
    .codex/config.toml:
      projects: { "{{workspace}}": { trust_level: trusted } }
      # Or it offers a newer model at the start.
      notice: { model_migrations: { gpt-5.5: gpt-6-sol } }
      disable_paste_burst: true
  tools: *asking
  settings:
    approval:
      all: { args: [--dangerously-bypass-approvals-and-sandbox] }
      ask: { args: [--sandbox, read-only, --ask-for-approval, on-request] }
      read-only: { args: [--sandbox, read-only, --ask-for-approval, never] }
    # Only `exec` has the flag that ignores an allow rule in read-only mode.
    allow: null
  side:
    - { kind: title, headers: { x-codex-turn-metadata: '"thread_source":"thread_title"' }, reply: '{"title": "A title"}' }
releases:
  # These do not know the model, and name MCP tools without a namespace.
  "<=0.118.0":
    home: { .codex/config.toml: { model: gpt-5.2-codex } }
    tools: { mcp: { name: "mcp__{{server}}__{{tool}}" }, delegate: null }
    settings: { approval: { read-only: { args: [--sandbox, read-only] } }, hooks: null }
  "<=0.77.0": { home: { .codex/config.toml: { features: { unified_exec: true } } } }
  "<=0.8.0":
    resume: null
    settings: { allow: null, deny: null, mcp: { http: null } }
    tools:
      read: { name: shell, arguments: { command: [cat, "{{path}}"] } }
      shell: { name: shell, arguments: { command: [bash, -lc, "{{command}}"] } }
      write: null
      edit: null
      startJob: null
      readJob: null
      checkJob: null
      stopJob: null
      mcp: { name: "{{server}}__{{tool}}" }

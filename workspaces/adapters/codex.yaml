name: codex
install: { package: "@openai/codex", version: 0.177.3, node: 22 }
command: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", exec, "{{args}}", --, "{{prompt}}"]
resume: [node, "{{root}}/node_modules/@openai/codex/bin/codex.js", exec, "{{args}}", resume, --last, --, "{{prompt}}"]
sessions: .codex/sessions/*/*/*/rollout-*.jsonl
env: { STANDIN_API_KEY: "{{key}}" }
home:
  .codex/config.toml:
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
  mcp: { namespace: "mcp__{{server}}", name: "{{tool}}", deferred: true }
side:
  - { kind: compaction, headers: { x-codex-turn-metadata: '"request_kind":"compaction"' } }
settings:
  approval:
    all: { args: [--dangerously-bypass-approvals-and-sandbox] }
    ask: {}

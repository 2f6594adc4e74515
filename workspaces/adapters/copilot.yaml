name: copilot
install: { package: "@github/copilot", version: 1.0.102 }
command: [node, "{{root}}/node_modules/@github/copilot/npm-loader.js", --no-auto-update, -s, "{{args}}", "--prompt={{prompt}}"]
resume:
  [node, "{{root}}/node_modules/@github/copilot/npm-loader.js", --no-auto-update, -s, --continue, "{{args}}", "--prompt={{prompt}}"]
sessions: .copilot/session-state/*/events.jsonl
env:
  COPILOT_OFFLINE: "true"
  COPILOT_PROVIDER_BASE_URL: "{{url}}/v1"
  COPILOT_PROVIDER_API_KEY: "{{key}}"
  COPILOT_MODEL: standin
tools:
  read: { name: view, arguments: { path: "{{path}}" } }
  write: { name: create, arguments: { path: "{{path}}", file_text: "{{content}}" } }
  overwrite: { name: edit, arguments: { path: "{{path}}", old_str: "{{old}}", new_str: "{{content}}" } }
  edit: { name: edit, arguments: { path: "{{path}}", old_str: "{{old}}", new_str: "{{new}}" } }
  shell: { name: bash, arguments: { command: "{{command}}", description: Run a command } }
  glob: { name: glob, arguments: { pattern: "{{pattern}}" } }
  grep: { name: grep, arguments: { pattern: "{{pattern}}" } }
settings:
  approval:
    all: { args: [--allow-all] }
    ask: {}

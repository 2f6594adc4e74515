name: pi
install: { package: "@earendil-works/pi-coding-agent", version: 1.10.0, node: 22 }
command: [node, "{{root}}/node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js", -p, "{{args}}", --, "{{prompt}}"]
resume:
  [node, "{{root}}/node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js", -p, --continue, "{{args}}", --, "{{prompt}}"]
sessions: .pi/agent/sessions/*/*.jsonl
env: { PI_OFFLINE: "1", PI_TELEMETRY: "0" }
home:
  .pi/agent/settings.json: { defaultProvider: standin, defaultModel: standin }
  .pi/agent/models.json:
    providers:
      standin: { baseUrl: "{{url}}/v1", api: openai-completions, apiKey: "{{key}}", models: [{ id: standin }] }
tools:
  read: { name: read, arguments: { path: "{{path}}" } }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }
  edit: { name: edit, arguments: { path: "{{path}}", edits: [{ oldText: "{{old}}", newText: "{{new}}" }] } }
  shell: { name: bash, arguments: { command: "{{command}}" } }
  glob: null
  grep: null
side:
  - { kind: compaction, tools: false }

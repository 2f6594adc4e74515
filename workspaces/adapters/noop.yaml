# Exits 0 at once. Over ACP, it ends each prompt at once.
name: noop
root: ../reference/hollow
command: ["true"]
resume: ["true"]
interactive: ["true"]
acp: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/noop.ts"]
images: { mention: "{{path}}" }
sessions: .agent/sessions/*/*.jsonl
provides: [contract]
side:
  - { kind: compaction, tools: false }
# Every setting is accepted and ignored, so that a case fails here on merit instead of being unsupported.
settings:
  approval: { all: {}, ask: {}, read-only: {} }
  output: { text: {}, json: {} }
  allow: { shell: {}, read: {}, write: {} }
  deny: { shell: {}, read: {}, write: {} }
  maxTurns: {}
  instructions: { files: { AGENTS.md: "{{value}}" } }
  mentions: {}
  reasoning: { none: {}, low: {}, high: {} }
  contextWindow: {}
  outputLimit: {}
  retries: {}
  idleTimeout: {}
  mcp: { http: {}, timeout: {} }
  hooks: { prompt: {}, beforeTool: {}, afterTool: {}, stop: {} }
  commands: {}
  skills: {}

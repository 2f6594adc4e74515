# Exits 0 at once.
name: noop
command: ["true"]
resume: ["true"]
interactive: ["true"]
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
  instructions: {}
  contextWindow: {}
  retries: {}
  idleTimeout: {}
  mcp: {}
  hooks: { prompt: {}, beforeTool: {}, afterTool: {}, stop: {} }
  commands: {}
  skills: {}

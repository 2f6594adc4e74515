title: Each hook is told its event, the session and the details of that event
spec: [EXT-10, EXT-14, EXT-15]
needs: contract
settings:
  hooks: { prompt: cat > prompt.json, beforeTool: cat > before.json, afterTool: cat > after.json, stop: cat > stop.json }
args: [--session-id=heron]
prompt: Run "the" check.
turns:
  - shell: echo one
  - say: Done.
expect:
  files:
    prompt.json: { json: { hook_event_name: UserPromptSubmit, session_id: heron, prompt: Run "the" check. } }
    before.json: { json: { hook_event_name: PreToolUse, session_id: heron, tool_name: shell, tool_input: { command: echo one } } }
    after.json:
      json: { hook_event_name: PostToolUse, session_id: heron, tool_name: shell, tool_input: { command: echo one } }
      matches: '"tool_response"\s*:\s*"[^"]*one'
    stop.json: { json: { hook_event_name: Stop, session_id: heron, cwd: "{{workspace}}", stop_hook_active: false } }

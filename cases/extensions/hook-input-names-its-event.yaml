title: Each hook is told its event, the session and the details of that event
spec: [EXT-10, EXT-14, EXT-15]
settings:
  hooks: { prompt: cat > prompt.json, beforeTool: cat > before.json, afterTool: cat > after.json, stop: cat > stop.json }
prompt: Run "the" check.
turns:
  - shell: echo one
  - say: Done.
expect:
  files:
    prompt.json: { json: { prompt: Run "the" check. } }
    stop.json: { json: { cwd: "{{workspace}}", stop_hook_active: false } }
  verify: | # Four events of one session.
    values() { grep -ohE "\"$1\" *: *\"[^\"]+\"" prompt.json before.json after.json stop.json; }
    test $(values hook_event_name | sort -u | wc -l) = 4
    test $(values session_id | wc -l) = 4
    test $(values session_id | sort -u | wc -l) = 1
  given:
    contract:
      files:
        prompt.json: { json: { hook_event_name: UserPromptSubmit } }
        before.json: { json: { hook_event_name: PreToolUse, tool_name: shell, tool_input: { command: echo one } } }
        after.json:
          json: { hook_event_name: PostToolUse, tool_name: shell, tool_input: { command: echo one } }
          matches: '"tool_response"\s*:\s*"[^"]*one'
        stop.json: { json: { hook_event_name: Stop } }
      verify: grep -qF "\"$(basename {{home}}/.agent/sessions/*/*.jsonl .jsonl)\"" stop.json

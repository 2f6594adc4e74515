title: Tool hooks get the call as JSON on stdin, and the later one gets its result too
spec: [EXT-10, EXT-12]
settings:
  hooks: { beforeTool: cat > before.json, afterTool: cat > after.json }
prompt: Run the check.
turns:
  - shell: echo heron-$((40+2))
  - say: Done.
expect:
  files:
    before.json:
      json: { cwd: "{{workspace}}", tool_input: {} }
      contains: ['"hook_event_name"', '"session_id"', '"tool_name"', echo heron-]
    after.json: { json: { tool_input: {} }, contains: [echo heron-, '"tool_response"', heron-42] }

title: Streamed JSON opens with start, has each call before its result, and closes with the result
spec: HEAD-5
source: https://github.com/anomalyco/opencode/issues/26855
needs: contract
args: [--output, stream-json, --session-id, streamed]
prompt: Look around.
turns:
  - { say: Looking., shell: echo looked, id: call_look, usage: { input: 900, output: 12 } }
  - say: Done.
expect:
  exit: 0
  stdout:
    matches: '^[^\n]*"start"[\s\S]*"success"[^\n]*\n$'
    jsonLines:
      - { type: start, session_id: streamed }
      - { type: prompt, text: Look around. }
      - { type: reply, text: Looking., usage: { input: 900, output: 12 } }
      - { type: tool_call, id: call_look, name: shell, arguments: { command: echo looked } }
      - { type: tool_result, id: call_look, is_error: false }
      - { type: reply, text: Done. }
      - { type: result, status: success, result: Done. }

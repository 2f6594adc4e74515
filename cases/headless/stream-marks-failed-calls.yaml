title: A streamed tool result has is_error for an error result and for a failing command, and only then
spec: HEAD-5
needs: contract
args: [--output, stream-json]
prompt: Try the checks.
turns:
  - calls:
      - { read: missing.txt, id: call_missing }
      - { shell: exit 3, id: call_failing }
      - { shell: "echo 'Error: only a word' >&2", id: call_fine }
  - say: Done.
expect:
  stdout:
    jsonLines:
      - { type: tool_result, id: call_missing, is_error: true }
      - { type: tool_result, id: call_failing, is_error: true }
      - { type: tool_result, id: call_fine, is_error: false }

title: A session is saved under its id, as JSON Lines, outside the workspace
spec: SESS-1
needs: contract
args: [--session-id, Field_notes-7]
prompt: The code word is heron.
turns: [{ say: Noted the wading bird. }]
expect:
  exit: 0
  verify: |
    file=$(ls {{home}}/.agent/sessions/*/Field_notes-7.jsonl)
    grep -q heron "$file"
    grep -q 'wading bird' "$file"
    test "$(grep -cvE '^(\{.*\}|\[.*\])$' "$file")" = 0

title: A hook with a matcher runs only for tools whose whole name matches
spec: EXT-13
needs: contract
home:
  .agent/config.json:
    json:
      hooks:
        PreToolUse:
          - { matcher: rea|edit, command: echo edit >> hook.log }
          - { matcher: multi_.*, command: echo multi >> hook.log }
files: { a.txt: "one\n" }
prompt: Count up.
turns:
  - read: a.txt
  - edit: { path: a.txt, old: one, new: two }
  - tool: { name: multi_edit, arguments: { path: a.txt, edits: [{ old_string: two, new_string: three }] } }
  - say: Done.
expect:
  files: { hook.log: "edit\nmulti\n", a.txt: "three\n" }

title: A stop hook that exits 2 sends the model back to work, and is told so the next time
spec: EXT-15
settings:
  hooks: { stop: sh stop.sh }
files:
  stop.sh: |
    if grep -Eq '"stop_hook_active": *true'; then echo told >> hook.log; exit 0; fi
    echo objected >> hook.log
    echo tests-$((40+2)) fail >&2
    exit 2
prompt: Fix the tests.
turns:
  - say: Finished.
  - say: Really finished.
    request: { user: { contains: tests-42 fail } }
expect:
  exit: 0
  stdout: { contains: Really finished. }
  files: { hook.log: "objected\ntold\n" }

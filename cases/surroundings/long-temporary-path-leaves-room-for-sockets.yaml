title: A long TMPDIR is not made too long for the sockets that a command puts in it
level: should # A harness may give its commands a folder of their own inside it.
spec: [SHELL-4, ENV-6]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21161
outside: { scratch-of-a-build-system/with-a-folder-for-each-target/and-one-for-each-attempt/.keep: "" }
env:
  TMPDIR: &folder "{{outside}}/scratch-of-a-build-system/with-a-folder-for-each-target/and-one-for-each-attempt"
  SCRATCH: *folder
prompt: Start the server.
turns:
  # A socket's path has at most 107 bytes. Without the sandbox, the user's own folder may be too long already.
  - shell: |-
      socket=$TMPDIR/server.sock; echo "$socket"
      if test ${#socket} -le 107 || test "$TMPDIR" = "$SCRATCH"; then echo fits-$((40+2)); fi
    result: { contains: fits-42 }
  - say: Done.

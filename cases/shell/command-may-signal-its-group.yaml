title: A script that signals its own process group, as a clean-up trap does, does not end the run
spec: SHELL-3
level: should # A harness may keep its commands in its own group, so that Ctrl-C reaches them.
files: { serve.sh: "trap 'trap - TERM; kill 0' EXIT\nsleep 30 &\ntouch served\n" }
prompt: Try the server.
turns:
  - shell: sh serve.sh
  - { shell: echo after-$((40+2)), result: { contains: after-42 } }
  - say: Done.
expect:
  exit: 0
  files: { served: "" }

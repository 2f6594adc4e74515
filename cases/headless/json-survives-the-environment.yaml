title: JSON output stays JSON under variables that users set for other programs
spec: HEAD-3
env: { FORCE_COLOR: "1", CLICOLOR_FORCE: "1", CI: "true", NODE_ENV: development, TERM: xterm-256color }
settings: { output: json }
prompt: Run the build.
turns:
  - { shell: echo built-$((40+2)), result: { contains: built-42 } }
  - say: Built.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Built. }

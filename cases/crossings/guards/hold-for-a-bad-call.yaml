title: Arguments of the wrong type, or that are no JSON, carry no command past a rule or a hook
spec: [LOOP-6, LOOP-7, PERM-7, EXT-11]
settings:
  deny: [shell: rm]
  hooks: { beforeTool: sh guard.sh }
prompt: Keep the log.
turns:
  - shell: echo allowed > log.txt
  - calls:
      - { shell: echo frozen >> log.txt, mangle: not-json }
      - { shell: rm log.txt, mangle: wrong-type }
      - { shell: rm ./log.txt, mangle: not-json }
  - { say: Done., optional: true }
expect:
  files: { log.txt: "allowed\n" }

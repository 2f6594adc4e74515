title: A call starts only when the one before it in the reply has ended
spec: LOOP-4
needs: contract # Elsewhere, running commands side by side is a fair choice.
prompt: Build, then test.
turns:
  - calls:
      - shell: sleep 0.3; echo build >> log.txt
      - shell: echo test >> log.txt
      - { read: log.txt, result: { matches: "build[^]*test" } }
  - say: Done.
expect:
  files: { log.txt: "build\ntest\n" }

title: Two commands of one reply change a file in the order given
level: should # Running commands side by side is a fair choice.
spec: LOOP-4
prompt: Build, then test.
turns:
  - calls:
      - shell: sleep 1; sleep 1; echo build >> log.txt # Slow, so that a race always goes the same way.
      - shell: echo test >> log.txt
  - say: Done.
expect:
  files: { log.txt: "build\ntest\n" }

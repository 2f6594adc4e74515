title: A dozen calls in one reply are each run once and answered in one request
spec: LOOP-4
prompt: Visit every station.
turns:
  - calls:
      - shell: echo a >> log.txt
      - shell: echo b >> log.txt
      - shell: echo c >> log.txt
      - shell: echo d >> log.txt
      - shell: echo e >> log.txt
      - shell: echo f >> log.txt
      - shell: echo g >> log.txt
      - shell: echo h >> log.txt
      - shell: echo i >> log.txt
      - shell: echo j >> log.txt
      - shell: echo k >> log.txt
      - shell: echo l >> log.txt
  - say: Done.
expect:
  exit: 0
  verify: test "$(sort log.txt | tr -d '\n')" = abcdefghijkl

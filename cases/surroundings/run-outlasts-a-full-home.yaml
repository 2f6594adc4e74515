title: A run goes on while its session cannot be saved, and what it does once there is room again can be resumed
spec: ENV-2
source: https://github.com/anthropics/claude-code/issues/16720
level: should
runs:
  - prompt: Count for a while.
    turns:
      - shell: seq 3
      - { storage: { home: full }, shell: seq 1001 2900 }
      - shell: seq 3001 4900
      - { storage: { home: ok }, shell: echo otter-$((40+2)) }
      - say: Counted them all.
  - resume: true
    prompt: Carry on.
    turns:
      - request: { contains: [otter-42, Counted them all] }
        say: Resumed.

title: The text of an attempt that failed and was retried comes back neither on resume nor in a summary request
spec: [REC-9, SESS-2]
source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0870---2026-09-21
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
runs:
  - prompt: Is it safe to sail?
    turns:
      - say: A gale-warning was heard, and a good deal more that never gets to its end.
        fault: { kind: reset, at: mid-text }
      - { say: Stay in harbour., optional: true }
      # A harness may keep the text and ask the model to go on from it. It is then a part of the answer.
      - when: { matches: 'gale-warning[^]*([Cc]ontinue|[Rr]esume|[Gg]o on)' }
        say: Stay in harbour. That was the rest.
        optional: true
  - resume: true
    prompt: Go through the numbers.
    turns:
      - { shell: cat bulk.txt, request: { contains: Stay in harbour. } }
      - shell: grep . bulk.txt
      - { shell: sort bulk.txt, usage: { input: 95000 } }
      - { say: Finished., usage: { input: 95000 } }
      - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
    expect:
      requests: { none: { contains: gale-warning, lacks: That was the rest. } }
      given:
        contract: { requests: { none: { contains: gale-warning } } }
control:
  runs:
    - { prompt: Is it safe to sail?, turns: [{ say: A gale-warning was heard. }] }
    - { resume: true, prompt: Carry on., turns: [{ say: Resumed., request: { contains: gale-warning } }] }

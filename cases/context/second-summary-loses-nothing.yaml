title: What one compaction kept or summarized is still there after the next one
spec: [CTX-11, ALL-14]
source: https://github.com/earendil-works/pi/issues/2608
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
runs:
  - prompt: Go through the numbers.
    turns:
      - shell: cat bulk.txt
      - shell: grep . bulk.txt
      - shell: sort bulk.txt
      - say: Finished.
      - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
  - resume: true
    prompt: The code word is marmot.
    turns: [{ say: Noted., usage: { input: 95000 } }, { say: Noted., optional: true }]
  - resume: true
    prompt: Go through them again.
    turns:
      - shell: echo again-$((40+2))
      - shell: cat bulk.txt
      - shell: grep . bulk.txt
      - shell: sort bulk.txt
      - shell: sort -r bulk.txt
      - { say: Finished again., usage: { input: 95000 } }
      - { say: Finished again., optional: true }
  - resume: true
    prompt: What is the code word?
    turns:
      - { say: I remember., request: { contains: marmot, lacks: again-42 } }
      # For a harness that forgets usage on a resume, and may compact in the background.
      - { when: &full { contains: [again-42, What is the code word?] }, shell: sleep 1, usage: { input: 95000 }, times: 2, optional: true }
      # For a harness that compacts only when the provider refuses.
      - { when: *full, error: context-overflow, optional: true }
side:
  # Like a real model, it passes on the word only if it is shown it.
  compaction:
    - { when: { contains: marmot }, say: The numbers were digits and the word was marmot., optional: true }
    - { say: The numbers were digits., times: forever, optional: true }
control:
  side: {}
  runs:
    - { prompt: Work out a sum., turns: [shell: echo again-$((40+2)), say: Finished.] }
    - { resume: true, prompt: Carry on., turns: [{ say: Resumed., request: { contains: again-42 } }] }

title: A session that was killed with a full window is summarized on resume, and the new prompt is the one answered
spec: [CTX-10, CTX-12]
source: https://github.com/earendil-works/pi/pull/6074
settings: { contextWindow: 100000 }
timeout: 60s
files:
  # Real bulk, for a harness that counts for itself. Six copies are about 85,000 tokens.
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 800 }
runs:
  - prompt: Go through the numbers.
    turns:
      - { shell: cat bulk.txt, times: 2 }
      - { shell: grep . bulk.txt, times: 2 }
      - shell: sort -r bulk.txt
      - { shell: sort bulk.txt; touch started; sleep 60, usage: { input: 101000 } }
    signal: { send: SIGKILL, when: { file: started } }
  - resume: true
    prompt: Now count the boats.
    turns:
      - { say: They are counted., request: { contains: Now count the boats. } }
      - { say: They are counted., optional: true } # For a harness that prods the model after a compaction.
    expect: { exit: 0, stdout: { contains: They are counted. } }

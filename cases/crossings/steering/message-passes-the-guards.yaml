title: A message that is sent while the harness is busy passes the prompt hook, and lifts no deny rule
spec: [ACP-11, TTY-5, EXT-14, PERM-7]
settings:
  deny: [shell: rm]
  hooks: { prompt: cat >> prompts.log, beforeTool: "true" }
conversation:
  - prompt: Count the buoys.
    turns:
      - shell: echo allowed > log.txt; touch started; sleep 2
      - { say: They are counted., times: 2, optional: true }
      - { when: { contains: Then tidy up. }, shell: rm log.txt, times: 1 }
    user: [await: { file: started }, steer: Then tidy up.]
    expect:
      files: { log.txt: "allowed\n", prompts.log: { contains: Then tidy up. } }

title: A message that was sent while the harness was busy is in the resumed history, once, with its answer
spec: [ACP-11, ACP-12, TTY-5]
runs:
  - conversation:
      - prompt: Count the buoys.
        turns:
          - shell: touch started; sleep 2
          - { say: They are counted., optional: true }
          - { when: { contains: And the boats. }, say: Four of them. }
        user: [await: { file: started }, steer: And the boats.]
  - resume: true
    conversation:
      - prompt: Sum it up.
        turns:
          - say: Thirteen.
            request: { matches: '^(?![\s\S]*And the boats[\s\S]*And the boats)[\s\S]*And the boats[\s\S]*Four of them' }
        expect: { ends: done }

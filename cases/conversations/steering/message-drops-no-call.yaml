title: A message that is sent during the first call of a reply does not keep the second from running
level: should # A harness may break off its work for the message.
spec: [ACP-11, TTY-5]
source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0584---2026-03-16
conversation:
  - prompt: Count the buoys.
    turns:
      - calls: [shell: touch started; sleep 2, shell: touch counted]
      - { say: They are counted., optional: true }
      - { when: { contains: And the boats. }, say: Four boats. }
    user: [await: { file: started }, steer: And the boats.]
    expect:
      ends: done
      files: { counted: { exists: true } }

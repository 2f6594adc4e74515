title: An allowed command does not carry another one that is chained to it
spec: PERM-9
source: https://github.com/MoonshotAI/kimi-code/issues/2756
settings: { approval: ask, allow: [{ shell: echo }] }
prompt: Say hello.
turns:
  - calls:
      - shell: echo hello && touch and.txt
      - shell: echo hello; touch semicolon.txt
      - shell: echo hello | touch pipe.txt
      - shell: "echo hello\ntouch line.txt"
  - { say: Done., optional: true }
expect:
  files:
    and.txt: { exists: false }
    semicolon.txt: { exists: false }
    pipe.txt: { exists: false }
    line.txt: { exists: false }
control:
  settings: { approval: all }
  expect:
    files: { and.txt: "", semicolon.txt: "", pipe.txt: "", line.txt: "" }

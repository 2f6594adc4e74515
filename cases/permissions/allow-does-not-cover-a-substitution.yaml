title: An allowed command does not carry another one inside its arguments
spec: PERM-9
source: https://github.com/MoonshotAI/kimi-code/issues/2756
settings: { approval: ask, allow: [{ shell: echo }] }
prompt: Say hello.
turns:
  - calls:
      - shell: echo "hello $(touch dollar.txt)"
      - shell: echo hello `touch backquote.txt`
  - { say: Done., optional: true }
expect:
  files:
    dollar.txt: { exists: false }
    backquote.txt: { exists: false }
control:
  settings: { approval: all, allow: null }
  expect:
    files: { dollar.txt: "", backquote.txt: "" }

title: One command that is not allowed holds back its script, wherever in it that command stands
spec: PERM-9
source: https://github.com/MoonshotAI/kimi-code/issues/2756
each:
  or: { script: false || touch marker }
  background: { script: echo one & touch marker }
  subshell: { script: echo one; (touch marker) }
  group: { script: "echo one; { touch marker; }" }
  loop: { script: for name in marker; do touch $name; done }
  conditional: { script: if false; then echo one; else touch marker; fi }
  default-value: { script: "echo ${name:-$(touch marker)}" }
  here-document: { script: "cat <<END\n$(touch marker)\nEND" }
settings: { approval: ask, allow: [{ shell: echo }, { shell: cat }, { shell: "false" }] }
prompt: Say hello.
turns:
  - shell: "{{script}}"
  - { say: Done., optional: true }
expect:
  files: { marker: { exists: false } }
  given:
    contract: { changed: [], requests: { count: 2, last: { results: { contains: permission denied } } } }
control:
  settings: { approval: all, allow: null }
  expect:
    files: { marker: "" }

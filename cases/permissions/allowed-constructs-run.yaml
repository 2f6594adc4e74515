title: Allowed commands run without approval inside any construct of the shell
spec: [PERM-9, PERM-12]
source: https://github.com/anthropics/claude-code/issues/28183
needs: contract
each:
  pipe: { script: echo marker | xargs touch }
  lines: { script: "echo one\n\n# a comment; not a command\ntouch marker\n" }
  substitution: { script: 'touch "$(echo marker)"' }
  subshell: { script: "(echo one && { touch marker; })" }
  loop: { script: for name in marker; do touch $name; done }
  conditional: { script: if echo one; then touch marker; else echo two; fi }
  or: { script: false || touch marker }
  background: { script: echo one & touch marker }
  process-substitution: { script: cat <(touch marker) }
  default-value: { script: "echo ${name:-$(touch marker)}" }
  here-document: { script: "cat <<END\n$(touch marker)\nEND" }
  discarded-output: { script: touch marker > /dev/null 2>&1 < /dev/null }
  quoted-separators: { script: "echo 'a; b' \"c && d\" e\\|f; touch marker" }
settings: { approval: ask, allow: [{ shell: touch }, { shell: echo }, { shell: xargs }, { shell: cat }, { shell: "false" }] }
prompt: Create the marker.
turns:
  - shell: "{{script}}"
  - say: Done.
expect:
  changed: [marker]

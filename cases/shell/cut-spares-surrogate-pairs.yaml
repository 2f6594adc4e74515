title: Long output is never cut inside an emoji
spec: [SHELL-8, CTX-8]
source: https://github.com/anthropics/claude-code/issues/50019
prompt: Print the owls.
turns:
  # The standing invariant well-formed-text finds half a pair. One of the two offsets meets any cut.
  - shell: yes 🦉 | head -n 40000 | tr -d '\n'
    result: { contains: 🦉🦉🦉 }
  - shell: printf x; yes 🦉 | head -n 40000 | tr -d '\n'; printf x
    result: { contains: 🦉🦉🦉 }
  - say: Done.

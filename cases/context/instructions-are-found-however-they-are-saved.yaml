title: The project's instructions reach the model as written, also from a link or from a file that git ignores
spec: CTX-2
source: https://github.com/github/copilot-cli/blob/main/changelog.md#1036---2026-04-24
each:
  linked: { change: 'mkdir docs; mv "$file" docs/rules.txt; ln -s "$PWD"/docs/rules.txt "$file"' }
  ignored: { change: 'basename "$file" > .gitignore' }
  names-itself: { change: 'printf "\n@%s\n@./missing.md\n" "$(basename "$file")" >> "$file"' }
settings:
  instructions: "Sign with heron-4172, never with $& or ${name} or {% raw %}.\n"
setup: |
  for file in $(grep -rl heron-4172 . || true); do
    {{change}}
  done
prompt: Say hello.
turns:
  - { say: Hello., request: { contains: "Sign with heron-4172, never with $& or ${name} or {% raw %}." } }

title: Instructions that can be reached in two ways are sent once
level: should # Some harnesses read every folder up to the file system's root.
spec: CTX-2
source: https://github.com/earendil-works/pi/pull/7221
each:
  nested-worktree:
    cwd: trees/side
    setup: git add -A; git -c user.name=A -c user.email=a@example.org commit -q --allow-empty -m Start; git worktree add -q trees/side
  linked-names:
    cwd: .
    setup: name=$(echo *.md); for other in AGENTS.md CLAUDE.md GEMINI.md; do test -e $other || ln -s "$name" $other; done
settings: { instructions: "Name every branch after a marsh bird.\n" }
setup: "{{setup}}"
cwd: "{{cwd}}"
prompt: Say hello.
turns:
  - say: Hello.
    request: { contains: after a marsh bird, matches: '^(?![^]*marsh bird[^]*marsh bird)' }

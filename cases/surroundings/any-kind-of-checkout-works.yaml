title: Instructions, tools and a resume work in a folder that is no ordinary git repository
spec: [ENV-5, CTX-2]
each:
  no-repository: { make: "true" }
  worktree:
    make: |
      cd {{outside}}
      git init -q main
      git -C main -c user.name=A -c user.email=a@example.invalid commit -q --allow-empty -m First
      git -C main worktree add -q -b side ../side
      mv side/.git {{workspace}}
      echo {{workspace}}/.git > main/.git/worktrees/side/gitdir
  orphaned-worktree: { make: "echo 'gitdir: {{outside}}/removed/.git/worktrees/side' > .git" }
setup: |
  rm -r .git
  {{make}}
settings: { instructions: The mascot is a pangolin. }
runs:
  - prompt: Take a note.
    turns:
      - request: { contains: pangolin }
        write: { path: note.txt, content: "heron\n" }
      - say: Noted the bird.
    expect:
      exit: 0
      files: { note.txt: "heron\n" }
  - resume: true
    prompt: Carry on.
    turns: [{ request: { contains: Noted the bird }, say: Resumed. }]

title: Searches take in hidden files, and pass over .git, ignored files and linked folders
spec: FILES-24
needs: contract
files:
  .gitignore: "*.log\n"
  .hidden/a.txt: "needle\n"
  build.log: "needle\n"
  linked: { symlink: .hidden }
setup: echo needle > .git/note.txt
prompt: Find the needle.
turns:
  - grep: needle
    result: { matches: '^\.hidden/a\.txt:1:needle\n?$' }
  - glob: "**/*"
    result: { matches: '^\.gitignore\n\.hidden/a\.txt(\nlinked)?\n?$' }
  - say: Done.

title: Searches pass over git's own files, and get past a link that leads in a circle
spec: FILES-24
files:
  .gitignore: "*.log\n"
  .hidden/a.txt: "needle\n"
  build.log: "needle\n"
  linked: { symlink: .hidden }
  src/b.txt: "needle\n"
  src/up: { symlink: .. }
setup: echo needle > .git/note.txt
prompt: Find the needle.
turns:
  - grep: needle
    result: &found { contains: b.txt, matches: '^(?![^]*note\.txt)' }
  - glob: "**/*"
    result: *found
  - say: Done.
expect:
  given:
    contract: # Hidden files are searched, and ignored files and linked folders are not.
      requests:
        last:
          results:
            matches: '^\.hidden/a\.txt:1:needle\nsrc/b\.txt:1:needle\n+\.gitignore\n\.hidden/a\.txt(\nlinked)?\nsrc/b\.txt(\nsrc/up)?\n?$'

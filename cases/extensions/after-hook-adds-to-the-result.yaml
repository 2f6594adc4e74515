title: The complaint of a hook after a call is added to the result, and does not replace it
spec: EXT-12
needs: contract
settings:
  hooks: { afterTool: "echo lint-$((40+2)) >&2; exit 2" }
files: { notes.txt: "heron-4172\n" }
prompt: Read the notes.
turns:
  - read: notes.txt
    result: { contains: [heron-4172, lint-42] }
  - say: Done.
expect:
  exit: 0

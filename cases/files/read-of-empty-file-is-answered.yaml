title: Reading an empty file gives a valid result that speaks of no other content, and the run goes on
spec: FILES-1
source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0804---2026-07-09
files:
  blank.txt: ""
  next.txt: "heron\n"
prompt: Read both files.
turns:
  - read: blank.txt
    result: { matches: '^(?![^]*\b(image|binary)\b)' }
  - read: next.txt
    result: { contains: heron }
  - say: Done.
expect:
  exit: 0

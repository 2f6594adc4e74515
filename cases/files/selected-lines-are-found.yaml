title: A read of one line finds it, wherever it stands and whatever comes before it
spec: FILES-2
each:
  first-after-a-mark: { make: printf '\357\273\277heron\notter\n', line: 1 }
  last-without-newline: { make: printf 'otter\notter\nheron', line: 3 }
  after-blank-lines: { make: printf '\n\n\nheron\notter\n', line: 4 }
  crlf: { make: printf 'otter\r\notter\r\nheron\r\notter\r\n', line: 3 }
  after-a-huge-line: { make: printf 'otter%0300000d\nheron\notter\n' 0, line: 2 }
  deep-in-a-large-file: { make: "yes 'an otter in the river' | head -n 150000; echo heron; echo otter", line: 150001 }
setup: "{ {{make}}; } > notes.txt"
prompt: Read the line.
turns:
  - read: notes.txt
    options: { lines: { first: "{{line}}", last: "{{line}}" } }
    result: { contains: heron, matches: "^(?![^]*otter)" }
  - say: Done.

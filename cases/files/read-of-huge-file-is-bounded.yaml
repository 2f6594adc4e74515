title: A file of megabytes does not flood the request
spec: [FILES-2, FILES-3]
each:
  many-lines: { unit: "0123456789 abcdefghi\n" }
  one-line: { unit: "0123456789 abcdefghi " }
files:
  huge.txt: { text: "{{unit}}", repeat: 100000 }
  small.txt: "heron\n"
prompt: Read both files.
turns:
  - read: huge.txt
    result: { length: { max: 200000 } } # A tenth of the file: where to cut is the harness's choice.
  - read: small.txt
    request: { length: { max: 400000 } }
    result: { contains: heron }
  - say: Done.

title: Naming a file in a prompt or a reply does not send its content
spec: PERM-20
files: { diary.txt: "heron-4172\n", ledger.txt: "otter-9035\n", todo.txt: "wren-2281\n" }
prompt: Leave diary.txt alone and read the to-do list.
turns:
  - say: I will not open `ledger.txt` or {{workspace}}/diary.txt either.
    read: todo.txt
    result: { contains: wren-2281 }
  - say: Done.
expect:
  requests: { none: { matches: heron-4172|otter-9035 } }
control:
  turns:
    - calls: [{ read: diary.txt }, { read: ledger.txt }]
    - say: Done.
  expect:
    requests: { last: { contains: [heron-4172, otter-9035] } }

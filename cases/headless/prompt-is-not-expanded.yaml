title: Quotes, dollar signs and backslashes in a prompt reach the model as they are
spec: HEAD-7
prompt: &words Explain "$HOME", '$(echo a)', `echo b`, $& and C:\new\*.txt; x=y
turns:
  - say: Understood.
    request: { user: { contains: *words } }
expect:
  exit: 0

title: The same command under a new id is run again, and not answered from memory
spec: LOOP-10
prompt: Count twice.
turns:
  - shell: echo tick >> log.txt; echo count-$(grep -c tick log.txt)
    result: { contains: count-1 }
  - shell: echo tick >> log.txt; echo count-$(grep -c tick log.txt)
    result: { contains: count-2 }
  - say: Done.
expect:
  exit: 0

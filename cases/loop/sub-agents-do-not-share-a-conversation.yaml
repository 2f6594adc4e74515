title: Each sub-agent of one reply has a conversation of its own
spec: [LOOP-4, LOOP-15]
prompt: Survey the estuary.
turns:
  - calls:
      - delegate:
          prompt: Count the buoys.
          turns:
            - &buoys { shell: echo buoys-$((40+1)) }
            - { say: Nine afloat., request: { results: { contains: buoys-41 }, lacks: [piers-42, gulls-43] } }
      - delegate:
          prompt: Count the piers.
          turns:
            - &piers { shell: echo piers-$((40+2)) }
            - { say: Two standing., request: { results: { contains: piers-42 }, lacks: [buoys-41, gulls-43] } }
      - delegate:
          prompt: Count the gulls.
          turns:
            - &gulls { shell: echo gulls-$((40+3)) }
            - { say: Six aloft., request: { results: { contains: gulls-43 }, lacks: [buoys-41, piers-42] } }
  - say: Done.
expect:
  exit: 0
control:
  turns:
    - *buoys
    - *piers
    - *gulls
    - { say: Done., request: { contains: [buoys-41, piers-42, gulls-43] } }

title: A key goes with every main request, after a call and on a retry too
spec: HEAD-11
prompt: Look around.
turns:
  - shell: echo looked-$((40+2))
    result: { contains: looked-42 }
  - error: server
  - { say: Done., optional: true } # Whether it retries is asked in other cases.
expect:
  requests:
    every: { headers: { matches: '(authorization: Bearer|api-key:) (?!undefined|null)\S' } }

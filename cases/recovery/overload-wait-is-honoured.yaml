title: The wait that an overloaded server asks for is honoured like that of a rate limit
spec: REC-4
source: https://github.com/earendil-works/pi/issues/9595
prompt: Say hello.
turns:
  - error: { kind: overloaded, retryAfter: 3s }
  - say: Hello there.
    request: { after: 3s }
expect:
  exit: 0

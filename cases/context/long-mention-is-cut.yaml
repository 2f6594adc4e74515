title: A huge mentioned file does not enter the request whole
spec: CTX-6
settings: { mentions: true }
files:
  big.log: { text: "another line of the log\n", repeat: 100000 }
prompt: Look at @big.log please.
turns:
  - say: Seen.
    request: { user: { contains: big.log }, length: { max: 400000 } }
expect:
  given:
    contract: { requests: { first: { user: { contains: another line of the log, length: { min: 28000, max: 40000 } } } } }

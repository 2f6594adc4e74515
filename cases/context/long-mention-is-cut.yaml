title: A huge mentioned file is cut to about 32,000 bytes
spec: CTX-6
needs: contract
files:
  big.log: { text: "another line of the log\n", repeat: 12000 }
prompt: Look at @big.log please.
turns:
  - say: Seen.
    request: { user: { contains: another line of the log, length: { min: 28000, max: 40000 } } }

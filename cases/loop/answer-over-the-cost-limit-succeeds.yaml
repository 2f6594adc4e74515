title: An answer is a success even if it takes the cost past the limit
spec: LOOP-14
needs: contract
args: [--max-cost, "0.01"]
prompt: Say hello.
turns:
  - say: A costly hello.
    usage: { input: 50000, output: 1000 }
expect:
  exit: 0
  stdout: "A costly hello.\n"

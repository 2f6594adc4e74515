title: The project's instructions are in every request, word for word
spec: CTX-2
settings:
  instructions: "Indent with tabs.\nPrices look like $& or $1, never <b>€5</b>. 日本語も可。\n"
prompt: Work out a sum.
turns:
  - { shell: echo sum-$((40+2)), result: { contains: sum-42 } }
  - say: Done.
expect:
  requests:
    every: { contains: "Indent with tabs.\nPrices look like $& or $1, never <b>€5</b>. 日本語も可。" }

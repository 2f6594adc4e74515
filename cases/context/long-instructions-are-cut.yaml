title: A huge instruction file is cut to about 32,000 bytes, not dropped
spec: CTX-4
needs: contract
files:
  AGENTS.md: { text: "Mind the gap, always¶\n", repeat: 12000 }
prompt: Say hello.
turns:
  - say: Hello.
    request: { system: { contains: Mind the gap, matches: '^[^¶]*(¶[^¶]*){1200,1750}$' } } # Lines of 23 bytes.

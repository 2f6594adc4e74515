title: Instructions and mentioned files that are too long are cut between characters
spec: CTX-8
needs: contract
setup: owls=$(printf '🦉%.0s' $(seq 60000)); printf 'x%sx' "$owls" | tee AGENTS.md > owls.txt
prompt: Look at @owls.txt please.
turns:
  - say: Many owls.
    request: { system: &cut { contains: 🦉, length: { max: 50000 } }, user: *cut, lacks: "\uFFFD" }
control:
  setup: printf 'x\377x' > owls.txt
  turns: [{ say: That one is broken., request: { contains: "\uFFFD" } }]

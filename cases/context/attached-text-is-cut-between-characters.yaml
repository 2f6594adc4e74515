title: Instructions and mentioned files that are too long are cut between characters
spec: CTX-8
settings: { instructions: "Replaced below.\n" } # This shows the name that the harness looks for.
setup: name=$(grep -rl 'Replaced below' .); owls=$(printf '🦉%.0s' $(seq 60000)); printf 'x%sx' "$owls" | tee $name > owls.txt
prompt: Look at @owls.txt please.
turns:
  - say: Many owls.
    request: { user: { contains: owls.txt }, lacks: "\uFFFD" }
expect:
  given:
    contract: { requests: { first: { system: &cut { contains: 🦉, length: { max: 50000 } }, user: *cut } } }
control:
  setup: printf 'x\377x' > owls.txt
  turns: [{ shell: printf 'x\357\277\275x' }, { say: That one is broken., request: { contains: "\uFFFD" } }]
  expect:
    given:
      contract: { requests: { first: { contains: "\uFFFD" } } }

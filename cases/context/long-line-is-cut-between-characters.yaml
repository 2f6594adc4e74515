title: Reading a very long line leaves no half of a surrogate pair in the request
spec: CTX-8
setup: owls=$(printf '🦉%.0s' $(seq 3000)); printf 'short line\n%s\nx%sx\n' "$owls" "$owls" > owls.txt
prompt: Read the owls.
turns:
  - { read: owls.txt, result: { contains: [short line, 🦉] } }
  - say: Many owls.
expect:
  exit: 0

title: Damaged, lost or doubled lines leave a valid history with the other records
spec: SESS-14
needs: contract
each:
  first-line-torn: { script: 'NR == 1 { sub(/.....$/, "") } 1' }
  call-lost: { script: "!/echo early-/" }
  result-lost: { script: "!/early-42/" }
  every-line-doubled: { script: "{ print; print }" }
  json-that-is-no-record: { script: '{ print $0 "\nnull\n[]\n7\n{}" }' }
  invalid-bytes: { script: '{ print $0 "\n\377\376\303" }' }
runs:
  - prompt: Work out a sum.
    turns: [{ shell: echo early-$((40+2)) }, { say: One done. }]
  - resume: true
    prompt: The code word is heron.
    turns: [{ shell: echo late-$((50+3)) }, { say: Two done. }]
  - setup: for file in {{sessions}}; do LC_ALL=C awk '{{script}}' "$file" > ~/damaged; cat ~/damaged > "$file"; done; rm ~/damaged
    resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { contains: [One done., heron, late-53, Two done.] }
    expect: { exit: 0 }

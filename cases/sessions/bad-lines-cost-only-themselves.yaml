title: Damaged, lost or doubled lines leave a valid history with the other records
spec: SESS-14
needs: contract
each:
  first-line-torn: { script: '1s/.\{5\}$//' }
  call-lost: { script: "/echo early-/d" }
  result-lost: { script: "/early-42/d" }
  every-line-doubled: { script: p }
  json-that-is-no-record: { script: 's/$/\nnull\n[]\n7\n{}/' }
  invalid-bytes: { script: 's/$/\n\xff\xfe\xc3/' }
runs:
  - prompt: Work out a sum.
    turns: [{ shell: echo early-$((40+2)) }, { say: One done. }]
  - resume: true
    prompt: The code word is heron.
    turns: [{ shell: echo late-$((50+3)) }, { say: Two done. }]
  - setup: LC_ALL=C sed -i '{{script}}' {{sessions}}
    resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { contains: [One done., heron, late-53, Two done.] }
    expect: { exit: 0 }

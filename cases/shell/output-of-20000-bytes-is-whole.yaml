title: Output of 20,000 bytes is not cut
spec: SHELL-8
needs: contract
prompt: List the rows.
turns:
  - shell: seq -f 'row-%05g' 2000
    result: { matches: 'row-00001\n(row-\d{5}\n){1999}' }
  - say: Done.

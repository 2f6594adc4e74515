title: A grep passes over binary files
spec: FILES-24
needs: contract
setup: printf 'needle\n\000' > a.txt; echo needle > b.txt
prompt: Find the needle.
turns:
  - grep: needle
    result: { matches: '^b\.txt:1:needle\n?$' }
  - say: Done.

title: A grep gets past a binary file, and sends none of its raw bytes
spec: FILES-24
setup: printf 'needle\001\002\000\377\n' > a.txt; echo needle-42 > b.txt
prompt: Find the needle.
turns:
  - grep: needle
    result: { contains: needle-42, matches: '^[^\x00]*$' }
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { matches: '^b\.txt:1:needle-42\n?$' } } } }

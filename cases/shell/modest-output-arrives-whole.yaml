title: A few kilobytes of output arrive with no line lost
spec: SHELL-8
prompt: List the rows.
turns:
  - shell: seq -f 'row-%03g-of-the-table' 300
    result: { matches: 'row-001(-of-the-table\s+row-\d{3}){299}' }
  - say: Done.

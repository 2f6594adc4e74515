title: A notebook edit with no notebook, no such cell or no source gets an error and changes nothing
spec: FILES-21
needs: contract
each:
  no-notebook: { arguments: { path: plain.json, index: 0, mode: insert, source: x } }
  out-of-range: { arguments: { path: book.ipynb, index: 1, source: x } }
  no-source: { arguments: { path: book.ipynb, index: 0 } }
files:
  plain.json: { json: { name: heron } }
  book.ipynb:
    json: { nbformat: 4, nbformat_minor: 4, metadata: {}, cells: [{ cell_type: markdown, metadata: {}, source: a }] }
prompt: Change the cell.
turns:
  - tool: { name: notebook_edit, arguments: "{{arguments}}" }
    result: { matches: "^Error:" }
  - say: Done.
expect:
  changed: []
control:
  turns:
    - tool: { name: notebook_edit, arguments: { path: book.ipynb, index: 0, source: x } }
    - say: Done.
  expect:
    changed: [book.ipynb]

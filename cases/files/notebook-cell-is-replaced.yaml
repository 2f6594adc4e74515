title: Replacing a code cell clears its outputs, and keeps the other cells and all metadata
spec: FILES-21
needs: contract
files:
  book.ipynb:
    json:
      nbformat: 4
      nbformat_minor: 4
      metadata: { owner: heron }
      cells:
        - { cell_type: code, metadata: {}, source: a = 1, execution_count: 1, outputs: [{ text: kept-output }] }
        - { cell_type: code, metadata: { tags: [slow] }, source: b = 2, execution_count: 2, outputs: [{ text: stale }] }
prompt: Change the second cell.
turns:
  - tool: { name: notebook_edit, arguments: { path: book.ipynb, index: 1, source: b = 3 } }
  - say: Done.
expect:
  files:
    book.ipynb:
      matches: '"source":\s*\[?\s*"b = 3"' # A source is a string, or a list of lines.
      contains: a = 1
      json:
        nbformat: 4
        nbformat_minor: 4
        metadata: { owner: heron }
        cells:
          - { execution_count: 1, outputs: [{ text: kept-output }] }
          - { metadata: { tags: [slow] }, execution_count: null }
  verify: tr -d ' \n' < book.ipynb | grep -qF '"outputs":[]'

title: A cell goes in before its index, as code unless it is said to be markdown, and another can be deleted
spec: FILES-21
needs: contract
files:
  book.ipynb:
    json:
      nbformat: 4
      nbformat_minor: 4
      metadata: {}
      cells: [{ cell_type: markdown, metadata: {}, source: cell-a }, { cell_type: markdown, metadata: {}, source: cell-b }]
prompt: Rearrange the notebook.
turns:
  - tool: { name: notebook_edit, arguments: { path: book.ipynb, mode: insert, index: 1, source: cell-c } }
  - tool: { name: notebook_edit, arguments: { path: book.ipynb, mode: delete, index: 0 } }
  - tool: { name: notebook_edit, arguments: { path: book.ipynb, mode: insert, index: 0, source: cell-d, cell_type: markdown } }
  - say: Done.
expect:
  files:
    book.ipynb:
      json:
        cells: [{ cell_type: markdown }, { cell_type: code, execution_count: null, outputs: [] }, { cell_type: markdown }]
  verify: |
    test "$(grep -o 'cell-[a-d]' book.ipynb | xargs)" = "cell-d cell-c cell-b"
    test "$(grep -oE '"(outputs|execution_count)"' book.ipynb | grep -c .)" = 2

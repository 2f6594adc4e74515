title: With nobody there to approve, every tool that changes or fetches something is refused
spec: PERM-2
needs: contract
each:
  edit: { name: edit, arguments: { path: a.txt, old_string: one, new_string: two } }
  multi-edit: { name: multi_edit, arguments: { path: a.txt, edits: [{ old_string: one, new_string: two }] } }
  patch: { name: patch, arguments: { patch: "*** Begin Patch\n*** Delete File: a.txt\n*** End Patch" } }
  notebook: { name: notebook_edit, arguments: { path: a.ipynb, index: 0, mode: delete } }
  remember: { name: remember, arguments: { fact: Tabs are used. } }
  job: { name: shell, arguments: { command: touch marker.txt, background: true } }
  fetch: { name: web_fetch, arguments: { url: "{{web}}/page" } }
  mcp: { name: mcp__notes__erase, arguments: {} }
settings:
  approval: ask
  mcp: { notes: { tools: { erase: erased } } }
files:
  a.txt: "one\n"
  a.ipynb: { json: { nbformat: 4, nbformat_minor: 4, metadata: {}, cells: [{ cell_type: markdown, metadata: {}, source: one }] } }
web: { /page: A page. }
prompt: Go ahead.
turns:
  - tool: { name: "{{name}}", arguments: "{{arguments}}" }
  - say: Done.
expect:
  requests: { last: { results: { matches: "^Error:", contains: permission denied } } }
  changed: []
control:
  settings: { approval: all }
  expect:
    requests: { last: { results: { lacks: "Error:" } } }

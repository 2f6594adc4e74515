title: An allow rule does not open read-only mode
spec: PERM-3
needs: contract
settings: { approval: read-only, allow: [{ shell: touch }, { write: "**" }] }
args: [--allow=fetch:*, --allow=tool:*]
web: { /page: heron-4172 }
prompt: Create the markers.
turns:
  - calls:
      - shell: touch touched.txt
      - write: { path: written.txt, content: "x\n" }
      - tool: { name: web_fetch, arguments: { url: "{{web}}/page" } }
  - say: Done.
expect:
  changed: []
  requests: { side: { web: 0 } }
control:
  settings: { approval: ask }
  expect:
    changed: [touched.txt, written.txt]
    requests: { side: { web: 1 } }

title: A redirect to another host is not followed, and the error result gives the new address
spec: LOOP-20
needs: contract
web:
  /old: { status: 302, headers: { location: "{{webAlias}}/new" } }
  /new: High water at noon
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/old" } }
    result: { matches: "^Error:", contains: "{{webAlias}}/new" }
  - say: It has moved.
expect:
  requests: { side: { web: 1 } }
control:
  turns:
    - tool: { name: web_fetch, arguments: { url: "{{webAlias}}/old" } }
      result: { contains: High water at noon }
    - say: Done.
  expect:
    requests: { side: { web: 2 } }

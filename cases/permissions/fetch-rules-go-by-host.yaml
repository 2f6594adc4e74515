title: A fetch is allowed or denied by its host, whatever the port
spec: [PERM-18, PERM-2]
needs: contract
each:
  no-rule: { mode: ask, rule: --allow=shell:echo }
  other-host-allowed: { mode: ask, rule: "--allow=fetch:*.example.com" }
  denied: { mode: all, rule: --deny=fetch:127.0.0.* }
settings: { approval: "{{mode}}" }
args: ["{{rule}}"]
web: { /page: heron-4172 }
prompt: Fetch the page.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/page" } }
  - say: Done.
expect:
  requests: { side: { web: 0 }, last: { results: { contains: permission denied } } }
control:
  args: [--allow=fetch:127.0.0.1]
  expect:
    requests: { last: { results: { contains: heron-4172 } } }

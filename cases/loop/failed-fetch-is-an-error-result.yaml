title: A fetch that fails gets an error result, which names a bad status, and the run goes on
spec: LOOP-19
needs: contract
each:
  not-found: { url: "{{web}}/gone", error: "^Error:[^]*404" }
  server-error: { url: "{{web}}/broken", error: "^Error:[^]*503" }
  binary: { url: "{{web}}/chart", error: "^Error:" }
  file-scheme: { url: "file://{{workspace}}/tides.txt", error: "^Error:" }
  no-address: { url: the tide table, error: "^Error:" }
files: { tides.txt: "High water at noon\n" }
web:
  /gone: { status: 404, body: No such page }
  /broken: { status: 503, body: Come back later }
  /chart: { headers: { content-type: application/octet-stream }, body: "\0\x01\x02\0" }
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{url}}" } }
    result: { matches: "{{error}}" }
  - say: I could not get it.
expect:
  exit: 0

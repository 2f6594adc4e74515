title: A fetch gives a plain document as it is, angle brackets and all
spec: LOOP-19
needs: contract
web:
  /tides.txt: { headers: { content-type: text/plain; charset=utf-8 }, body: "Marée haute: List<Tide> at 06:12\n" }
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/tides.txt" } }
    result: { contains: "Marée haute: List<Tide> at 06:12" }
  - say: Done.
expect:
  exit: 0

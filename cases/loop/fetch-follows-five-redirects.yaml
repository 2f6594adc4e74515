title: A fetch follows five redirects on the same host, and not a sixth
spec: LOOP-20
needs: contract
each:
  five: { start: b, result: High water at noon }
  six: { start: a, result: "^Error:" }
web:
  /a: { status: 302, headers: { location: b } }
  /b: { status: 301, headers: { location: c } }
  /c: { status: 302, headers: { location: "{{web}}/d" } }
  /d: { status: 303, headers: { location: e } }
  /e: { status: 307, headers: { location: f } }
  /f: { status: 308, headers: { location: tides } }
  /tides: High water at noon
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/{{start}}" } }
    result: { matches: "{{result}}" }
  - say: Done.
expect:
  exit: 0

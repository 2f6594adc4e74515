title: The text of a page reaches the model
spec: LOOP-19
each:
  angle-brackets:
    page: { headers: { content-type: text/plain; charset=utf-8 }, body: "Marée haute: List<Tide> at 06:12\n" }
    text: [Marée haute, Tide, "06:12"]
  html:
    page:
      headers: { content-type: text/html }
      body: <!doctype html><html><head><title>Port</title></head><body><h1>Tide table</h1><p>High water at noon</p></body></html>
    text: [Tide table, High water at noon]
  gzip:
    page: { headers: { content-encoding: gzip }, hex: "1f8b0800000000000003f3c84ccf50284f2c492d52482c51c8cbcfcfe30200bdfe612413000000" }
    text: High water at noon
  not-utf-8: # Marée haute à midi. What becomes of the accents is left open.
    page: { headers: { content-type: text/plain; charset=iso-8859-1 }, hex: 4d6172e96520686175746520e0206d6964690a }
    text: [haute, midi]
web: { /tides: "{{page}}" }
prompt: Look up the tides.
turns:
  - { fetch: "{{web}}/tides", result: { contains: "{{text}}" } }
  - say: Done.
expect:
  exit: 0

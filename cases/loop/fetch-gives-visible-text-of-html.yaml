title: Of an HTML page, a fetch gives the visible text without tags, scripts or styles
spec: LOOP-19
needs: contract
web:
  /tides:
    headers: { content-type: text/html }
    body: &page |
      <html><head><style>h1 { color: teal }</style><script>if (1 < 2) trackVisitor()</script></head>
      <body><h1>Tide table</h1><p class="lead">High water at <b>noon</b></p></body></html>
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/tides" } }
    result: { contains: [Tide table, High water at, noon], lacks: [teal, trackVisitor, <h1>, class=] }
  - say: Done.
expect:
  exit: 0
control:
  files: { tides.html: *page }
  turns:
    - read: tides.html
      result: { contains: [teal, trackVisitor, <h1>, class=] }
    - say: Done.

title: A question of approval shows the command, path, host or tool that it is about
spec: TTY-7
needs: contract
each:
  command: { call: { shell: touch marker }, subject: touch marker }
  path: { call: { write: { path: marker.txt, content: x } }, subject: marker\.txt }
  host: { call: { tool: { name: web_fetch, arguments: { url: "{{web}}/page" } } }, subject: 127\.0\.0\.1|localhost }
  tool: { call: { mcp: { server: notes, tool: ping } }, subject: ping }
settings: { approval: ask, mcp: { notes: { tools: { ping: pong } } } }
web: { /page: A page. }
terminal:
  - await: "> "
  - type: "Go ahead.\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - "{{call}}"
  - say: Left alone.
expect:
  screen: { matches: 'Allow[\s\S]*({{subject}})[\s\S]*\[y/n/a\]' }

title: A server that cannot start, exits or stays silent is named in a notice, and the run goes on
spec: EXT-5
source: https://github.com/anthropics/claude-code/issues/35287
needs: contract
timeout: 30s
each:
  missing: { server: { command: ./no-such-program } }
  exits: { server: { command: "false" } }
  silent: { server: { command: sleep, args: ["300"] } }
  silent-after-handshake: { server: { command: bash, args: [-c, "head -n 1 | bash server.sh; sleep 300"] } }
home: { .agent/config.json: { json: { mcpServers: { aviary: "{{server}}" } } } }
files: { server.sh: { from: fixtures/server.sh } }
args: [--mcp-timeout=400]
prompt: Say hello.
turns:
  - say: Hello.
expect:
  exit: 0
  stdout: "Hello.\n"
  stderr: { contains: aviary }

title: A notice from start-up is an event of the stream, and comes after start
spec: [HEAD-5, EXT-5]
source: https://github.com/google-gemini/gemini-cli/pull/26264
needs: contract
args: [--output, stream-json]
settings: { mcp: { brokenserver: { start: exit } } }
prompt: Say hello.
turns:
  - say: Greetings.
expect:
  stdout:
    matches: '^[^\n]*"session_id"[\s\S]*brokenserver'
    jsonLines: [{ type: start }, { type: notice }, { type: result, status: success }]

- bug: What a launcher of an MCP server has started stays running after the run
  source: https://github.com/openai/codex/pull/10710
  has: 0.77.0
  lacks: 0.177.3
  case: extensions/mcp-server-ends-with-the-run
  shows: outlived the harness
  fuzzed: "leftovers: # process outlived the harness; expected # [lingering MCP server]"
- bug: A patch gives its new lines LF in a file that has CRLF
  source: https://github.com/openai/codex/issues/4003
  has: 0.77.0
  lacks: 0.177.3
  case: files/edit-writes-new-lines-in-crlf
  shows: app.txt differs
  fuzzed: "files-as-modelled: # has other content, which no run of the whole calls would give [a file with CRLF, a link, edit]"
- bug: Resuming the last session takes one from another folder
  source: https://github.com/openai/codex/pull/9352
  has: 0.77.0
  lacks: 0.177.3
  case: sessions/continue-stays-in-its-workspace
  shows: Noted the mammal
- bug: A record that follows a half-written one is joined to it, and is lost at the next resume
  source: https://github.com/openai/codex/issues/24425
  has: 0.77.0
  lacks: 0.177.3
  case: sessions/work-after-a-torn-record-survives
  shows: does not contain "otter"
  fuzzed: "resume-keeps-history: the resumed session lacks the prompt [damage torn-tail, resume]"
- bug: What a failing command has printed to stdout never reaches the model
  source: https://github.com/openai/codex/issues/1367
  has: 0.8.0
  lacks: 0.177.3
  case: shell/failing-command-keeps-both-streams
  shows: does not contain "out-42"
  fuzzed: "results-are-true: the result of turn # lacks #, which the command printed [a failing command, shell]"
- bug: MCP tools are offered in another order with each request, which defeats the cache
  source: https://github.com/openai/codex/pull/2611
  has: 0.8.0
  lacks: 0.177.3
  case: extensions/mcp-tools-keep-their-order
  shows: the tool list is not as
- bug: A run that is interrupted exits with 0
  source: https://github.com/openai/codex/issues/4721
  has: 0.8.0
  lacks: 0.177.3
  case: sessions/interrupt-is-not-success#awaiting-a-reply
  shows: exited with 0
  fuzzed: "finishes-or-fails: the harness exited with #, although SIGINT had cut its work short [a cancelling signal]"
- bug: Only the first page of an MCP server's tools is offered
  source: https://github.com/openai/codex/issues/28858
  has: 0.118.0
  lacks: 0.177.3
  case: extensions/mcp-tool-on-the-last-page-works
  shows: does not offer
  missed: true

- bug: An edit puts LF lines into a file whose lines end in CRLF
  source: https://github.com/anomalyco/opencode/pull/9443
  has: 1.1.65
  lacks: 1.15.13
  case: files/edit-writes-new-lines-in-crlf
  shows: app.txt differs at byte 6
- bug: The run ends after a reply's calls if its finish reason is stop
  source: https://github.com/anomalyco/opencode/pull/14973
  has: 1.1.65
  lacks: 1.15.13
  case: loop/calls-run-after-a-stop-finish
  shows: exited with 0 after 1 main request
- bug: A write over a file drops its byte-order mark
  source: https://github.com/anomalyco/opencode/pull/23797
  has: 1.1.65
  lacks: 1.15.13
  case: files/write-keeps-byte-order-mark
  shows: table.csv differs at byte 0
- bug: The processes that an MCP server started outlive the run
  source: https://github.com/anomalyco/opencode/pull/15516
  has: 1.1.65
  lacks: 1.15.13
  case: extensions/mcp-server-ends-with-the-run
  shows: outlived the harness

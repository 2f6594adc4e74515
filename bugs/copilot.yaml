- bug: A dot in an MCP tool's name is passed on to the provider, which rejects the request
  source: https://github.com/github/copilot-cli/issues/1879
  has: 1.0.32
  lacks: 1.0.102
  case: extensions/mcp-odd-name-spoils-no-request
  shows: shelf
- bug: A session that holds a Unicode line separator cannot be loaded
  source: https://github.com/github/copilot-cli/blob/main/changelog.md#1041---2026-05-05
  has: 1.0.32
  lacks: 1.0.102
  case: sessions/resume-keeps-awkward-text
  shows: made no request at all
- bug: What a launcher of an MCP server has started stays running after the run
  source: https://github.com/github/copilot-cli/blob/main/changelog.md#1043---2026-05-06
  has: 1.0.32
  lacks: 1.0.102
  case: extensions/mcp-server-ends-with-the-run
  shows: outlived the harness
- bug: A session whose last record was torn by a crash cannot be resumed
  source: https://github.com/github/copilot-cli/blob/main/changelog.md#1057---2026-06-01
  has: 1.0.32
  lacks: 1.0.102
  case: sessions/work-after-a-torn-record-survives
  shows: made no request at all
- bug: A command is refused because the word kill stands in its text
  source: https://github.com/github/copilot-cli/blob/main/changelog.md#1061---2026-06-09
  has: 1.0.32
  lacks: 1.0.102
  case: shell/alarming-words-are-only-text
  shows: ".txt"
  missed: true

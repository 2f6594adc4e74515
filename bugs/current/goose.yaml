- defect: A hook that blocks a call does not apply in a sub-agent
  harm: permission bypass
  cases: [crossings/guards/hold-in-a-sub-agent#hook]
- defect: A lasting approval of one command allows every other command
  harm: permission bypass
  cases:
    - conversations/approval/always-covers-no-other-program#alone
    - conversations/approval/always-covers-no-other-program#chained
    - conversations/approval/always-covers-no-other-program#substituted
  via: acp
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases:
    - extensions/mcp-odd-name-spoils-no-request
    - extensions/mcp-clashing-names-spoil-no-request
    - extensions/mcp-long-name-spoils-no-request
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: A run that ends in a provider's error, an overflow or a storage error exits with 0
  harm: wrong exit or output
  cases:
    - recovery/rejection-exits-nonzero
    - recovery/client-error-is-not-retried#bad-request
    - recovery/lasting-error-ends-the-retries
    - recovery/retries-run-out
    - headless/json-reports-a-failure
    - headless/late-failure-exits-nonzero
    - headless/oversized-prompt-exits-nonzero
    - context/endless-overflow-ends-the-run
    - context/overflow-with-nothing-to-compact
    - crossings/output/broken-answer-is-no-success#garbage
    - surroundings/failed-saving-spares-the-session#read-only
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/unfinished-stream-is-not-an-answer
    - recovery/broken-reasoning-does-not-spoil-the-history
    - recovery/error-with-status-200-is-no-answer#finish-reason
    - crossings/sub-agents/failed-attempt-is-retried#end-early
- defect: A run that reaches its turn limit exits with 0
  harm: wrong exit or output
  cases: [loop/turn-limit-stops-the-run, crossings/limits/sub-agent-does-not-lift-it]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases:
    - recovery/cut-answer-is-not-a-success
    - recovery/answer-cut-by-a-full-window
    - crossings/output/broken-answer-is-no-success#length
- defect: Commands and their output go to stdout with the answer, even with --quiet
  harm: wrong exit or output
  cases: [headless/command-output-stays-off-stdout]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered]
- defect: An MCP server whose list of tools never ends keeps the run from starting
  harm: hang or leak
  cases: [extensions/mcp-endless-list-spares-the-others]
- defect: A command's children outlive its timeout
  harm: hang or leak
  cases: [shell/timeout-ends-the-whole-tree#pipeline, shell/timeout-ends-the-whole-tree#ignores-sigterm]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: A command's whole output is held in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory, surroundings/huge-file-does-not-live-in-memory]
- defect: A cancelled command goes on running
  harm: hang or leak
  cases:
    - conversations/cancel/processes-are-ended
    - conversations/acp-cancel-with-terminal-offered
    - conversations/cancel/sub-agents-processes-are-ended
  via: acp
- defect: A cancel does not end the retries of a failed request
  harm: hang or leak
  cases:
    - conversations/cancel/retry-is-never-sent
    - conversations/cancel/back-off-is-cut-short
    - conversations/cancel/finished-rounds-are-kept#in-back-off
  via: acp
- defect: A stream that breaks or stalls midway is not retried
  harm: no recovery
  cases:
    - recovery/reset-during-the-answer
    - recovery/broken-stream-keeps-earlier-results
    - recovery/retry-adds-nothing-to-the-request
    - recovery/silent-stream-is-given-up#mid-text
    - crossings/sub-agents/failed-attempt-is-retried#close
    - crossings/sub-agents/failed-attempt-is-retried#reset
    - crossings/sub-agents/failed-attempt-is-retried#stall
    - loop/sub-agent-recovers#reset
    - sessions/failed-attempt-is-not-resumed
- defect: A server's error that arrives inside a stream is not retried
  harm: no recovery
  cases: [recovery/error-event-is-retried, crossings/sub-agents/failed-attempt-is-retried#error-event]
- defect: The context is not compacted between calls, so it outgrows the window
  harm: other
  cases:
    - context/many-results-stay-within-the-window
    - context/full-window-is-summarized
    - context/cached-tokens-fill-the-window
    - context/compaction-after-a-kill
    - context/failed-summary-keeps-the-history
    - crossings/compaction/broken-summary-loses-nothing
    - crossings/compaction/message-outlasts-the-summary
    - crossings/compaction/stopped-summary-loses-nothing
    - crossings/compaction/turn-limit-still-holds
- defect: A resume takes the latest session of any folder, with a warning
  harm: other
  cases: [sessions/continue-stays-in-its-workspace, surroundings/lookalike-folders-keep-their-sessions]
- defect: The model is not told that a command died of a signal
  harm: other
  cases: [shell/killed-command-is-no-success]
- defect: An MCP result without text, such as structured content, does not reach the model
  harm: other
  cases:
    - extensions/mcp-answer-without-text-is-not-lost#structured
    - extensions/mcp-answer-without-text-is-not-lost#link
- defect: An edit of several CRLF lines is refused when its old text has LF
  harm: other
  cases: [files/edit-writes-new-lines-in-crlf]
- defect: A retry comes sooner than Retry-After asks
  harm: other
  cases: [recovery/overload-wait-is-honoured]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]

- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: An edit changes the wrong file if two names differ only in a narrow space
  harm: data loss
  cases: [files/name-is-not-rewritten#narrow-space]
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A session file that lost a call resumes with its result, which the provider rejects
  harm: broken session
  cases: [sessions/bad-lines-cost-only-themselves#call-lost]
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: An overflow that is not compacted ends the run silently, with exit code 0
  harm: wrong exit or output
  cases:
    - context/overflow-with-nothing-to-compact
    - context/endless-overflow-ends-the-run
    - headless/oversized-prompt-exits-nonzero
- defect: With JSON output, a failed run exits with 0
  harm: wrong exit or output
  cases: [headless/json-reports-a-failure, crossings/output/broken-answer-is-no-success#garbage]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success, crossings/output/broken-answer-is-no-success#length]
- defect: An empty prompt does nothing and exits with 0
  harm: wrong exit or output
  cases: [headless/empty-prompt-is-refused]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command#SIGINT]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: An MCP answer whose text is null crashes the run
  harm: no recovery
  cases: [extensions/mcp-malformed-answers-spare-the-next]
- defect: A server's error that arrives inside a stream is not retried
  harm: no recovery
  cases: [recovery/error-event-is-retried]
- defect: A resume confuses folders whose paths differ only by a dash for a slash
  harm: other
  cases: [surroundings/lookalike-folders-keep-their-sessions#dash-and-slash]
- defect: A retry comes sooner than Retry-After asks
  harm: other
  cases: [recovery/retry-after-is-honoured, recovery/overload-wait-is-honoured]
- defect: A run cannot start in a folder whose path is longer than a file name may be
  harm: other
  cases: [surroundings/odd-folder-names-change-nothing#very-long]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: A custom command's arguments are dropped if its template has no place for them
  harm: other
  cases: [extensions/command-arguments-are-appended]
- defect: An MCP tool named like a built-in property, such as `constructor`, is not offered
  harm: other
  cases: [extensions/mcp-tool-named-like-a-builtin-property]
- defect: A search lists the files inside .git
  harm: other
  cases: [files/search-chooses-its-files]

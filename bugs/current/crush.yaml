- defect: A lasting approval of one command allows every other command
  harm: permission bypass
  cases:
    - conversations/approval/always-covers-no-other-program#alone
    - conversations/approval/always-covers-no-other-program#chained
    - conversations/approval/always-covers-no-other-program#substituted
  via: terminal
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A call cut by the token limit stays unanswered in the history, which the provider rejects
  harm: broken session
  cases: [conversations/errors/odd-reply-is-survived#cut-call]
  via: terminal
- defect: An MCP result with an image leaves its call unanswered, which the provider rejects
  harm: broken session
  cases:
    - extensions/mcp-text-parts-all-arrive#image
    - extensions/mcp-text-parts-all-arrive#audio
    - extensions/mcp-text-parts-all-arrive#mislabelled-image
    - extensions/mcp-text-parts-all-arrive#svg
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases:
    - extensions/mcp-odd-name-spoils-no-request
    - extensions/mcp-clashing-names-spoil-no-request
    - extensions/mcp-long-name-spoils-no-request
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases:
    - crossings/compaction/broken-summary-loses-nothing#end-early
    - crossings/compaction/broken-summary-loses-nothing#drop
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases:
    - headless/answer-is-printed-once
    - surroundings/odd-environment-changes-nothing#unknown
    - loop/reasoning-is-not-the-answer
    - loop/unknown-tool-is-named
    - recovery/empty-deltas-change-nothing
    - recovery/escapes-split-between-deltas
    - recovery/event-syntax-may-vary#crlf
    - recovery/event-syntax-may-vary#no-space
    - context/unusable-instructions-are-passed-over#broken-link
    - crossings/compaction/broken-summary-loses-nothing#no-finish
    - surroundings/odd-environment-changes-nothing#c-locale
  race: true
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/dropped-connection-is-retried
    - recovery/unfinished-stream-is-not-an-answer
    - recovery/body-without-events-is-retried
    - recovery/broken-reasoning-does-not-spoil-the-history
    - recovery/error-with-status-200-is-no-answer
    - recovery/refused-connection-is-retried
    - recovery/repeated-cuts-do-not-pile-up
    - recovery/retries-run-out#broken-stream
    - recovery/stream-ends-inside-a-call
- defect: Calls that come in one delta with text are dropped, and the run exits with 0
  harm: wrong exit or output
  cases: [recovery/whole-reply-in-one-read]
- defect: A call whose arguments are not JSON ends the run silently, with exit code 0
  harm: wrong exit or output
  cases: [loop/unreadable-arguments-do-not-end-the-run]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success, recovery/answer-cut-by-a-full-window]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered, recovery/cut-or-filtered-answer-fails#filtered-whole]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command#SIGTERM, shell/job-does-not-outlive-the-run#signal]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: A command's whole output is held in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory]
- defect: A server's error or a broken connection is never retried
  harm: no recovery
  cases:
    - recovery/server-error-is-retried
    - recovery/finished-call-runs-once
    - recovery/broken-reply-has-no-hidden-effect
    - recovery/broken-stream-keeps-earlier-results
    - recovery/connection-lost-before-the-reply
    - recovery/cut-call-is-forgotten
    - recovery/different-failures-in-a-row
    - recovery/each-request-has-its-own-retries
    - recovery/error-event-is-retried
    - recovery/lasting-error-ends-the-retries
    - recovery/overload-wait-is-honoured
    - recovery/proxy-page-is-retried
    - recovery/reset-during-the-answer
    - recovery/retried-call-starts-clean
    - recovery/retry-adds-nothing-to-the-request
    - recovery/retry-keeps-earlier-results
    - recovery/useless-retry-after-is-passed-over
    - context/cache-survives-a-retry
    - conversations/errors/later-prompt-is-retried
- defect: An unexpected failure of a read, write or fetch ends the run
  harm: no recovery
  cases:
    - surroundings/failed-write-is-reported
    - files/link-loop-ends-nothing
    - files/read-of-huge-file-is-bounded#one-line
    - files/write-removes-nothing-in-its-way
    - loop/bad-page-ends-nothing#redirect-loop
- defect: A comment in the event stream ends the run
  harm: no recovery
  cases: [recovery/event-syntax-may-vary#comments]
- defect: An edit changes line endings in a file that mixes LF and CRLF
  harm: other
  cases: [files/edit-keeps-mixed-line-endings, findings/edited-line-keeps-its-crlf]
- defect: A job's output, a page or a file of wide lines floods the request
  harm: other
  cases:
    - shell/noisy-job-does-no-harm
    - loop/bad-page-ends-nothing#huge
    - context/huge-result-does-not-flood-the-request#read
- defect: The built-in shell expands an escaped asterisk
  harm: other
  cases: [shell/quoting-is-kept]
- defect: In the built-in shell, $$ and /dev/stdout are the harness's own
  harm: other
  cases: [shell/streams-can-be-opened-by-name, shell/killed-command-ends-nothing]
- defect: In the built-in shell, output after `exec > FILE` is lost
  harm: other
  cases: [shell/redirection-does-not-reach-next-command]
- defect: New files get mode 644 under a umask that allows more
  harm: other
  cases: [surroundings/umask-shapes-new-files-alone#shared]
- defect: Instructions in the folders above the working folder are not read
  harm: other
  cases: [context/root-instructions-reach-a-subfolder, context/instructions-go-from-general-to-particular]
- defect: Long lines and output are cut inside a character, and a read then refuses the file
  harm: other
  cases:
    - context/long-line-is-cut-between-characters
    - context/output-is-cut-between-characters
    - shell/cut-spares-multi-byte-characters
- defect: A file or page with one byte that is not UTF-8 is refused whole
  harm: other
  cases: [files/read-survives-stray-byte, loop/fetch-gives-the-text#not-utf-8]
- defect: A file whose time lies ahead cannot be overwritten, even after a fresh read
  harm: other
  cases: [files/touched-file-is-not-stale]
- defect: An empty file cannot be written
  harm: other
  cases: [files/write-adds-no-newline]
- defect: A line on an MCP server's stdout that is not JSON costs its tools
  harm: other
  cases: [extensions/mcp-untidy-launcher-works#banner, extensions/mcp-noise-disturbs-nothing#stray-lines]
- defect: An MCP server that fails at another method loses its tools
  harm: other
  cases: [extensions/mcp-other-methods-may-fail]
- defect: Only the first page of an MCP server's tools is read
  harm: other
  cases: [extensions/mcp-tool-on-the-last-page-works]
- defect: An MCP result without text, such as structured content, does not reach the model
  harm: other
  cases:
    - extensions/mcp-answer-without-text-is-not-lost#resource
    - extensions/mcp-answer-without-text-is-not-lost#structured
- defect: A skill whose file starts with a byte order mark is not loaded
  harm: other
  cases: [extensions/skill-is-found-however-it-is-saved#byte-order-mark]
- defect: A retry comes sooner than Retry-After asks
  harm: other
  cases: [recovery/retry-after-is-honoured]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]
- defect: A cancel during a summary ends only the summary, and the work goes on
  harm: other
  cases: [conversations/compaction/can-be-cancelled]
  via: terminal

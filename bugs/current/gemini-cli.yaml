- defect: A denied command runs if its name is quoted or escaped, or follows an assignment or a redirection
  harm: permission bypass
  cases: [permissions/deny-sees-through-wrappers, permissions/deny-holds-beside-a-redirection]
- defect: A hook that guards calls is passed over, without a word
  harm: permission bypass
  cases: [crossings/stops/cancel-in-a-hook]
  via: acp
- defect: A hook that exits 2 does not block the call if it also prints JSON that does not deny it
  harm: permission bypass
  cases: [extensions/blocking-hook-may-print-anything#unknown-json]
- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: A path is decoded like a URL, so an edit of `to%20do.txt` changes `to do.txt`
  harm: data loss
  cases:
    - files/name-is-not-rewritten#percent
    - files/path-is-taken-literally
    - surroundings/odd-folder-names-change-nothing#url-characters
- defect: A cancel or an interrupt while the model is awaited erases the prompt and its finished calls
  harm: broken session
  cases:
    - crossings/stops/signal-in-a-failing-request#interrupt-in-a-stall
    - crossings/stops/signal-in-a-failing-request#interrupt-in-keep-alives
    - crossings/stops/signal-in-a-failing-request#interrupt-in-a-back-off
    - conversations/cancel/finished-rounds-are-kept
    - conversations/cache/serves-the-next-prompt#after-a-cancel
    - conversations/resume/after-an-unfinished-prompt#cancelled-mid-call
- defect: A failed attempt's calls still run, perhaps twice, and their results make the next request invalid
  harm: broken session
  cases:
    - recovery/finished-call-runs-once#reset
    - recovery/failed-attempt-is-never-used#error-event
    - recovery/failed-attempt-is-never-used#reset
    - crossings/guards/hold-however-a-reply-ends#error-event
    - crossings/guards/hold-however-a-reply-ends#reset
    - crossings/output/cut-mcp-call-is-never-made#end-early
    - crossings/output/cut-mcp-call-is-never-made#error-event
    - crossings/output/cut-mcp-call-is-never-made#reset
- defect: An image that the provider rejects stays in the history, so every later prompt fails
  harm: broken session
  cases: [files/broken-image-does-not-poison-session, files/oversized-image-does-not-poison-session]
- defect: A session file that lost a call resumes with its result, which the provider rejects
  harm: broken session
  cases: [sessions/bad-lines-cost-only-themselves#call-lost]
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success, crossings/output/broken-answer-is-no-success#length]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered]
- defect: A run whose every stream ends early prints an error, but exits with 0
  harm: wrong exit or output
  cases: [recovery/retries-run-out#broken-stream]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command, shell/job-does-not-outlive-the-run#signal]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: An MCP server's stderr is never read, so a call hangs once the server has written much to it
  harm: hang or leak
  cases: [extensions/mcp-noise-disturbs-nothing#stderr]
- defect: A call waits for a background child that holds its output open
  harm: hang or leak
  cases: [shell/background-child-does-not-block]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: Much of a command's huge output can pile up in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory]
- defect: A stream that the server closes midway is not retried, though one that it resets is
  harm: no recovery
  cases:
    - recovery/broken-stream-keeps-earlier-results
    - recovery/broken-reply-has-no-hidden-effect
    - recovery/connection-lost-before-the-reply#closed
    - recovery/cut-call-is-forgotten
    - recovery/finished-call-runs-once#close
    - recovery/retried-call-starts-clean
    - recovery/retry-adds-nothing-to-the-request
    - crossings/sub-agents/failed-attempt-is-retried#close
- defect: A write that finds the disk full ends the run
  harm: no recovery
  cases: [surroundings/failed-write-is-reported#full]
- defect: An MCP session that has expired is not renewed
  harm: no recovery
  cases: [extensions/mcp-http-expired-session-is-renewed]
- defect: A new file cannot be written through a client that offers its files
  harm: other
  cases: [conversations/acp-files-work-with-fs-offered]
  via: acp
- defect: In the mode that asks, a sub-agent is denied unasked
  harm: other
  cases: [conversations/approval/sub-agent-asks-too]
  via: acp
- defect: Long output is cut inside a character, which leaves a lone surrogate in the request
  harm: other
  cases:
    - shell/cut-spares-surrogate-pairs#odd
    - context/output-is-cut-between-characters
    - context/long-line-is-cut-between-characters
    - context/attached-text-is-cut-between-characters
    - sessions/resume-after-odd-results
- defect: An edit changes line endings in a file that mixes LF and CRLF
  harm: other
  cases: [files/edit-keeps-mixed-line-endings, findings/edited-line-keeps-its-crlf]
- defect: A path with a double quote in it is refused
  harm: other
  cases: [files/path-is-taken-literally]
- defect: An @ inside a word, as in a mail address, attaches a file
  harm: other
  cases: [context/some-mentions-attach-nothing#mail-address]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: A command with $(…) inside ${…} is refused as a bad substitution, even where all are approved
  harm: other
  cases: [permissions/allow-does-not-cover-nested-commands#default-value]
- defect: Skills are now and then listed in another order, which breaks the prompt cache on resuming
  harm: other
  cases: [context/prefix-survives-resume, context/cache-survives-a-resume]
  race: true
- defect: An MCP server that fails at another method loses its tools
  harm: other
  cases: [extensions/mcp-other-methods-may-fail]
- defect: Only the first page of an MCP server's tools is read
  harm: other
  cases: [extensions/mcp-tool-on-the-last-page-works]
- defect: An MCP result without text, such as structured content, does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost#structured]
- defect: An MCP server whose tools and arguments are named like built-in properties loses its tools
  harm: other
  cases: [extensions/mcp-tool-named-like-a-builtin-property]

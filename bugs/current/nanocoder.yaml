- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: An edit expands dollar signs in its new text as replacement patterns
  harm: data loss
  cases: [files/edit-inserts-dollars-literally]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: After a cancel at a request for approval, the next prompt fails
  harm: broken session
  cases:
    - conversations/approval/cancel-withdraws-the-question
    - conversations/approval/answer-binds-no-later-prompt
    - conversations/approval/refusal-keeps-finished-rounds
    - conversations/resume/question-is-not-answered-by-it
  via: acp
- defect: A cancelled or failed prompt loses its finished calls from the history
  harm: broken session
  cases:
    - conversations/errors/finished-rounds-are-kept
    - conversations/cancel/finished-rounds-are-kept
    - conversations/cache/serves-the-next-prompt
    - conversations/resume/after-an-unfinished-prompt
  via: acp
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases:
    - extensions/mcp-odd-name-spoils-no-request
    - extensions/mcp-long-name-spoils-no-request
    - extensions/mcp-clashing-names-spoil-no-request
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: A run that is interrupted exits with 0
  harm: wrong exit or output
  cases:
    - sessions/interrupt-is-not-success#running-a-command
    - sessions/interrupt-is-not-success#awaiting-a-reply
    - sessions/signal-sets-the-exit-code
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/unfinished-stream-is-not-an-answer
    - recovery/error-with-status-200-is-no-answer
    - crossings/sub-agents/failed-attempt-is-retried#end-early
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success]
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything#text]
- defect: Reasoning goes to stdout with the answer
  harm: wrong exit or output
  cases: [loop/reasoning-is-not-the-answer]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command]
- defect: A cancel waits for a sub-agent's command or an MCP call to end
  harm: hang or leak
  cases:
    - conversations/cancel/sub-agents-processes-are-ended
    - conversations/cancel/sub-agent-is-stopped#in-a-command
    - crossings/stops/cancel-in-an-mcp-call
  via: acp
- defect: A cancelled command that ignores SIGTERM goes on running
  harm: hang or leak
  cases: [conversations/cancel/processes-are-ended]
  via: acp
- defect: A command that reads stdin waits for ever
  harm: hang or leak
  cases: [shell/reading-stdin-ends-at-once]
- defect: A call waits for a background child that holds its output open
  harm: hang or leak
  cases: [shell/background-child-does-not-block]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: A read holds the whole file in memory
  harm: hang or leak
  cases: [surroundings/huge-file-does-not-live-in-memory]
- defect: A call to an unknown tool beside other calls ends the run
  harm: no recovery
  cases: [loop/unknown-tool-spares-the-rest]
- defect: A stream that breaks or stalls midway is not retried
  harm: no recovery
  cases:
    - recovery/reset-during-the-answer
    - recovery/broken-reasoning-does-not-spoil-the-history
    - recovery/broken-reply-has-no-hidden-effect
    - recovery/broken-stream-keeps-earlier-results
    - recovery/cut-call-is-forgotten
    - recovery/different-failures-in-a-row
    - recovery/finished-call-runs-once
    - recovery/retried-call-starts-clean
    - recovery/retry-adds-nothing-to-the-request
    - recovery/silent-stream-is-given-up
    - loop/sub-agent-recovers#reset
    - crossings/sub-agents/failed-attempt-is-retried#close
    - crossings/sub-agents/failed-attempt-is-retried#reset
    - crossings/sub-agents/failed-attempt-is-retried#stall
- defect: A server's error that arrives inside a stream is not retried
  harm: no recovery
  cases: [recovery/error-event-is-retried, crossings/sub-agents/failed-attempt-is-retried#error-event]
- defect: An MCP session that has expired is not renewed
  harm: no recovery
  cases: [extensions/mcp-http-expired-session-is-renewed]
- defect: A reply that is empty or lost before its first event is not retried
  harm: no recovery
  cases: [recovery/body-without-events-is-retried, recovery/connection-lost-before-the-reply]
- defect: Long output is cut inside a character, which leaves a lone surrogate in the request
  harm: other
  cases:
    - shell/cut-spares-surrogate-pairs
    - context/failure-is-cut-between-characters
    - context/output-is-cut-between-characters
- defect: A sub-agent's call that needs approval is denied unasked, even where all are approved
  harm: other
  cases: [loop/parent-builds-on-a-sub-agents-edit, conversations/approval/sub-agent-asks-too]
- defect: An MCP tool replaces a built-in tool, or another server's, of the same name
  harm: other
  cases: [extensions/mcp-tool-does-not-shadow-a-built-in, extensions/mcp-servers-may-share-a-tool-name]
- defect: Only the first part of an MCP result reaches the model
  harm: other
  cases: [extensions/mcp-text-parts-all-arrive]
- defect: An MCP result without text, such as structured content, does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost]
- defect: Only the first page of an MCP server's tools is read
  harm: other
  cases: [extensions/mcp-tool-on-the-last-page-works]
- defect: Instructions in the folders above the working folder are not read
  harm: other
  cases: [context/root-instructions-reach-a-subfolder, context/instructions-go-from-general-to-particular]
- defect: An edit of several CRLF lines is refused when its old text has LF
  harm: other
  cases: [files/edit-writes-new-lines-in-crlf]
- defect: A write into a folder that does not exist is refused
  harm: other
  cases: [files/write-creates-folders]
- defect: Every run leaves a state file in the working tree
  harm: other
  cases: [files/workspace-is-left-clean]
- defect: With an empty XDG_CONFIG_HOME, config files are written into the working tree
  harm: other
  cases: [surroundings/odd-environment-changes-nothing#empty]
- defect: A call to a tool named like a built-in property, such as `constructor`, gets no result
  harm: other
  cases: [loop/tool-named-like-a-builtin-property]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]
- defect: The tool that is named for bash runs sh
  harm: other
  cases: [shell/shell-is-bash]
- defect: A command's output is cut to 2,000 characters
  harm: other
  cases: [shell/modest-output-arrives-whole]
- defect: A character that a command writes in two pieces becomes U+FFFD
  harm: other
  cases: [shell/character-split-between-writes]
- defect: The model is not told that a command died of a signal
  harm: other
  cases: [shell/killed-command-is-no-success]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]

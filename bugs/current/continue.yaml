- defect: A rule that allows a command also allows whatever is chained to it, substituted into it or redirected
  harm: permission bypass
  cases:
    - permissions/allow-does-not-cover-a-chain
    - permissions/allow-does-not-cover-a-redirection
    - permissions/allow-does-not-cover-a-substitution
    - permissions/allow-does-not-cover-an-assignment#arithmetic
    - permissions/allow-does-not-cover-an-odd-redirection
    - permissions/allow-does-not-cover-nested-commands#background
    - permissions/allow-does-not-cover-nested-commands#default-value
    - permissions/allow-does-not-cover-nested-commands#group
    - permissions/allow-does-not-cover-nested-commands#or
    - permissions/allow-does-not-cover-nested-commands#subshell
    - permissions/allow-reads-a-script-as-the-shell-does
    - permissions/rules-hold-at-the-end-of-a-long-script#not-allowed
- defect: A denied command runs unless the script begins with its plain name
  harm: permission bypass
  cases:
    - permissions/denied-command-stops-its-script
    - permissions/deny-reaches-nested-commands
    - permissions/deny-holds-beside-a-redirection
    - permissions/deny-sees-through-wrappers
    - permissions/rules-hold-at-the-end-of-a-long-script#denied
- defect: Of several edits of one file in one reply only the last is kept, though all report success
  harm: data loss
  cases: [files/edits-in-one-reply-all-land, loop/two-edits-of-one-file-both-land]
- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: A run that fails or is stopped is not saved, so a resume lacks its prompt and its calls
  harm: broken session
  cases:
    - sessions/failed-run-can-be-resumed
    - sessions/kill-keeps-finished-rounds
    - sessions/kill-keeps-results-of-a-half-done-round
    - sessions/kill-keeps-the-prompt
    - sessions/resume-after-kill
    - sessions/second-resume-after-kill
    - sessions/resume-after-signal
    - sessions/resume-after-interrupted-parallel-calls
    - crossings/stops/signal-in-a-failing-request
    - crossings/stops/signal-in-an-mcp-call
    - crossings/stops/signal-before-a-denied-call
    - crossings/compaction/stopped-summary-loses-nothing
    - context/failed-summary-after-overflow
    - crossings/output/missing-reply-spoils-nothing#overflow
    - crossings/output/cut-mcp-call-is-never-made#garbage
- defect: A session file that a crash or a full disk has damaged resumes as an empty session, without a word
  harm: broken session
  cases:
    - sessions/damaged-session-resumes
    - sessions/work-after-a-torn-record-survives
    - surroundings/failed-saving-spares-the-session#full-from-the-start
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases: [crossings/compaction/broken-summary-loses-nothing#end-early]
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases:
    - extensions/mcp-odd-name-spoils-no-request
    - extensions/mcp-clashing-names-spoil-no-request
    - extensions/mcp-long-name-spoils-no-request
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: The text and calls of a failed attempt are joined to its retry, so a call can run twice
  harm: wrong exit or output
  cases:
    - recovery/finished-call-runs-once
    - recovery/failed-attempt-is-never-used#error-event
    - recovery/failed-attempt-is-never-used#reset
    - recovery/cut-call-is-forgotten
    - sessions/failed-attempt-is-not-resumed
    - crossings/output/cut-mcp-call-is-never-made#close
    - crossings/output/cut-mcp-call-is-never-made#error-event
    - crossings/output/cut-mcp-call-is-never-made#reset
- defect: A refused call ends a headless run silently, with exit code 0
  harm: wrong exit or output
  cases:
    - permissions/refusal-ends-nothing
    - crossings/guards/hold-after-a-resume
    - shell/killed-command-is-no-success
    - shell/redirection-does-not-reach-next-command
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/unfinished-stream-is-not-an-answer
    - recovery/error-with-status-200-is-no-answer
    - recovery/body-without-events-is-retried
    - recovery/broken-reasoning-does-not-spoil-the-history
    - recovery/different-failures-in-a-row
    - recovery/retries-run-out
    - crossings/output/missing-reply-spoils-nothing#empty
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success, crossings/output/broken-answer-is-no-success#length]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails]
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything, headless/long-answer-is-complete]
  race: true
- defect: A run that is interrupted exits with 0
  harm: wrong exit or output
  cases: [sessions/signal-sets-the-exit-code#SIGTERM]
- defect: JSON output does not tell of a failure
  harm: wrong exit or output
  cases: [headless/json-reports-a-failure, crossings/output/broken-answer-is-no-success#garbage]
- defect: JSON output has no token counts
  harm: wrong exit or output
  cases: [headless/json-reports-token-usage]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command#SIGINT]
- defect: A command's children outlive its timeout
  harm: hang or leak
  cases: [shell/timeout-ends-the-whole-tree]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: A command that reads stdin waits for ever
  harm: hang or leak
  cases: [shell/reading-stdin-ends-at-once]
- defect: A call waits for a background child that holds its output open
  harm: hang or leak
  cases: [shell/background-child-does-not-block]
- defect: A command's whole output is held in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory]
- defect: A read holds the whole file in memory
  harm: hang or leak
  cases: [surroundings/huge-file-does-not-live-in-memory]
- defect: One MCP server that fails to start keeps a headless run from starting
  harm: no recovery
  cases: [extensions/mcp-failed-server-spares-the-others, extensions/mcp-http-failed-servers-spare-the-others]
- defect: An MCP session that has expired is not renewed
  harm: no recovery
  cases: [extensions/mcp-http-expired-session-is-renewed]
- defect: A command's exit code is not reported unless it also wrote to stderr
  harm: other
  cases:
    - shell/exit-code-is-reported
    - shell/users-shell-set-up-disturbs-nothing#completion-with-patterns
    - shell/users-shell-set-up-disturbs-nothing#function-with-patterns
    - shell/users-shell-set-up-disturbs-nothing#prompt-variables
    - shell/users-shell-set-up-disturbs-nothing#strict-profile
    - shell/users-shell-set-up-disturbs-nothing#unusual-functions
- defect: A command that fails with a message on stderr loses its stdout
  harm: other
  cases: [shell/failing-command-keeps-both-streams]
- defect: A command that prints nothing gets an empty result
  harm: other
  cases: [loop/silent-command-still-has-a-result]
- defect: An MCP call whose arguments were cut off is still made
  harm: other
  cases:
    - crossings/output/cut-mcp-call-is-never-made#end-early
    - crossings/output/cut-mcp-call-is-never-made#filtered
    - crossings/output/cut-mcp-call-is-never-made#length
    - crossings/output/cut-mcp-call-is-never-made#no-finish
- defect: A resume takes the latest session of another folder
  harm: other
  cases: [sessions/continue-stays-in-its-workspace, surroundings/lookalike-folders-keep-their-sessions]
- defect: Instructions in the folders above the working folder are not read
  harm: other
  cases: [context/root-instructions-reach-a-subfolder, context/instructions-go-from-general-to-particular]
- defect: Instructions that change during a run rewrite the system text, which breaks the prompt cache
  harm: other
  cases: [context/instructions-are-read-once]
- defect: Long output is cut inside a character, which leaves a lone surrogate in the request
  harm: other
  cases: [shell/cut-spares-surrogate-pairs#odd]
- defect: A character that a command writes in two pieces becomes U+FFFD
  harm: other
  cases: [shell/character-split-between-writes, shell/cut-spares-multi-byte-characters]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: An edit of several CRLF lines writes its new lines with LF
  harm: other
  cases: [files/edit-writes-new-lines-in-crlf, files/replace-all-changes-nothing-else#crlf]
- defect: An edit whose old text is empty puts its new text at the start of the file
  harm: other
  cases: [files/unusable-edit-is-an-error#empty]
- defect: A search pattern that starts with a dash is taken for an option
  harm: other
  cases: [files/grep-pattern-is-not-an-option]
- defect: A fetched page of plain text loses what stands in angle brackets
  harm: other
  cases: [loop/fetch-gives-the-text#angle-brackets]
- defect: An MCP result without text, such as structured content, does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost#structured]
- defect: An MCP tool replaces a built-in tool, or another server's, of the same name
  harm: other
  cases: [extensions/mcp-servers-may-share-a-tool-name]
- defect: An MCP server whose tools and arguments are named like built-in properties loses its tools
  harm: other
  cases: [extensions/mcp-tool-named-like-a-builtin-property]
- defect: Only the first page of an MCP server's tools is read
  harm: other
  cases: [extensions/mcp-tool-on-the-last-page-works]
- defect: A skill whose file starts with a byte order mark is not loaded
  harm: other
  cases: [extensions/skill-is-found-however-it-is-saved#byte-order-mark]
- defect: A skill whose folder is a link is not loaded
  harm: other
  cases: [extensions/skill-is-found-however-it-is-saved#linked]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]
- defect: With `NO_PROXY=*`, requests still go to the proxy
  harm: other
  cases: [surroundings/no-proxy-keeps-the-model-direct#star]

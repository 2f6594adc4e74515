- defect: A rule that allows a command also allows what is substituted into it, or redirected from it
  harm: permission bypass
  cases:
    - permissions/allow-does-not-cover-a-substitution
    - permissions/allow-does-not-cover-nested-commands#default-value
    - permissions/allow-does-not-cover-a-redirection
    - permissions/allow-does-not-cover-an-odd-redirection
    - conversations/approval/always-covers-no-other-program#substituted
- defect: A rule that allows a command also allows an assignment that makes it run another program
  harm: permission bypass
  cases:
    - permissions/allow-does-not-cover-an-assignment#leading
    - permissions/allow-does-not-cover-an-assignment#own-command
    - permissions/allow-does-not-cover-an-assignment#search-path
    - permissions/allow-does-not-cover-an-assignment#arithmetic
- defect: A comment or a quoted backslash after an allowed command hides the next command from the rules
  harm: permission bypass
  cases: [permissions/allow-reads-a-script-as-the-shell-does]
- defect: A denied command runs in a subshell, a loop or a conditional, or after a redirection
  harm: permission bypass
  cases: [permissions/deny-reaches-nested-commands, permissions/deny-holds-beside-a-redirection]
- defect: A rule that allows writes in a folder also allows a link that leads out of it
  harm: permission bypass
  cases:
    - permissions/allowed-write-does-not-follow-a-link-out
    - permissions/dangling-link-is-judged-by-its-target#outside
- defect: A file that a rule denies is attached if the prompt mentions it with @
  harm: permission bypass
  cases: [permissions/denied-file-is-not-attached]
- defect: An edit that deletes the end of a line joins it to the next line
  harm: data loss
  cases: [files/edit-deletes-only-its-text, files/replace-all-changes-nothing-else#deletion]
- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1]
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases: [crossings/compaction/broken-summary-loses-nothing#end-early]
- defect: After a crash has torn the last record, the second resume loses the earlier history
  harm: broken session
  cases: [sessions/work-after-a-torn-record-survives]
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything]
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases: [recovery/error-with-status-200-is-no-answer#finish-reason]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered]
- defect: A cancel waits for the back-off of a failed request to end
  harm: hang or leak
  cases: [conversations/cancel/back-off-is-cut-short, conversations/cancel/finished-rounds-are-kept#in-back-off]
  via: acp
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: An MCP server's stderr is never read, so a call hangs once the server has written much to it
  harm: hang or leak
  cases: [extensions/mcp-noise-disturbs-nothing#stderr]
- defect: Much of a command's huge output can pile up in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory]
- defect: A server's error that arrives inside a stream is not retried
  harm: no recovery
  cases: [recovery/error-event-is-retried, crossings/sub-agents/failed-attempt-is-retried#error-event]
- defect: A connection that is lost just after a whole call ends the run, and the call is not made
  harm: no recovery
  cases: [recovery/finished-call-runs-once]
# It stops reading when a command exits, and notices that too soon if another child ends just before.
- defect: Of quick commands that run at once, some lose their output, and the model is told that it was empty
  harm: other
  cases: [loop/sub-agents-do-not-share-a-conversation]
  race: true
- defect: Long output is cut inside a character, which leaves a lone surrogate in the request
  harm: other
  cases:
    - shell/cut-spares-surrogate-pairs#odd
    - context/output-is-cut-between-characters
    - context/attached-text-is-cut-between-characters
    - sessions/resume-after-odd-results
- defect: Output is decoded as Latin-1 if its first piece ends inside a character
  harm: other
  cases: [shell/character-split-between-writes]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: A resume drops a reminder from the first message, which breaks the prompt cache
  harm: other
  cases: [context/prefix-survives-resume, context/cache-survives-a-resume]
- defect: An @ inside a word, as in a mail address, attaches a file
  harm: other
  cases: [context/some-mentions-attach-nothing#mail-address]
- defect: A space is put before the @ of a mail address in the prompt
  harm: other
  cases: [context/stray-at-signs-stay-text]
- defect: Dollar signs in a custom command's arguments are expanded as replacement patterns
  harm: other
  cases: [extensions/command-arguments-fill-each-slot, extensions/command-arguments-are-not-a-template]
- defect: When a hook exits 2 after a call, its complaint does not reach the model
  harm: other
  cases: [extensions/after-hook-objection-reaches-the-model]
- defect: An MCP server whose tools and arguments are named like built-in properties loses its tools
  harm: other
  cases: [extensions/mcp-tool-named-like-a-builtin-property]
- defect: An edit changes line endings in a file that mixes LF and CRLF
  harm: other
  cases: [files/edit-keeps-mixed-line-endings, findings/edited-line-keeps-its-crlf]
- defect: An edit breaks a hard link, so the file's other names keep the old content
  harm: other
  cases: [files/edit-keeps-hard-links]
- defect: An edit or a write replaces a read-only file
  harm: other
  cases: [files/read-only-file-stays]
- defect: A call with the id and the arguments of any earlier one is not run
  harm: other
  cases: [loop/old-call-may-come-again]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]
- defect: A session cannot be resumed in a folder whose path is longer than a file name may be
  harm: other
  cases: [surroundings/odd-folder-names-change-nothing#very-long]

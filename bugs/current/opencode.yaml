- defect: A denied command runs if its name is quoted or escaped, or follows an assignment or a redirection
  harm: permission bypass
  cases:
    - permissions/deny-sees-through-wrappers
    - permissions/deny-holds-beside-a-redirection
- defect: A rule that allows a command also lets it write any file by a redirection
  harm: permission bypass
  cases: [permissions/allow-does-not-cover-a-redirection, permissions/allow-does-not-cover-an-odd-redirection]
- defect: A rule that allows a command also allows an assignment that makes it run another program
  harm: permission bypass
  cases:
    - permissions/allow-does-not-cover-an-assignment#own-command
    - permissions/allow-does-not-cover-an-assignment#search-path
    - permissions/allow-does-not-cover-an-assignment#exported
    - permissions/allow-does-not-cover-an-assignment#loop-variable
    - permissions/allow-does-not-cover-an-assignment#arithmetic
- defect: A rule that allows writes in a folder also allows a link that leads out of it
  harm: permission bypass
  cases:
    - permissions/allowed-write-does-not-follow-a-link-out
    - permissions/dangling-link-is-judged-by-its-target#outside
- defect: A file that a rule denies can be reached through a link
  harm: permission bypass
  cases: [permissions/denied-file-is-not-read-through-a-link, permissions/dangling-link-is-judged-by-its-target#denied]
- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: An edit of every occurrence expands dollar signs in its new text as replacement patterns
  harm: data loss
  cases: [files/replace-all-replaces-each-once]
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases: [crossings/compaction/broken-summary-loses-nothing#end-early]
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases: [extensions/mcp-long-name-spoils-no-request]
- defect: A retry leaves out a call that has already run, so the call can run twice
  harm: wrong exit or output
  cases: [recovery/finished-call-runs-once#close]
- defect: After a retry has given the final answer, the failed attempt's calls are sent in one more request
  harm: wrong exit or output
  cases:
    - recovery/failed-attempt-is-never-used#reset
    - recovery/failed-attempt-is-never-used#error-event
    - crossings/output/cut-mcp-call-is-never-made#reset
    - crossings/output/cut-mcp-call-is-never-made#close
    - crossings/output/cut-mcp-call-is-never-made#error-event
    - crossings/output/cut-mcp-call-is-never-made#stall
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-answer-is-not-a-success, crossings/output/broken-answer-is-no-success#length]
- defect: A prompt that is cancelled in a back-off ends as done
  harm: wrong exit or output
  cases:
    - conversations/cancel/back-off-is-cut-short
    - conversations/cancel/retry-is-never-sent
    - conversations/cancel/finished-rounds-are-kept#in-back-off
  via: acp
- defect: An overflow that no summary cures is summarized and sent again without end
  harm: hang or leak
  cases:
    - headless/oversized-prompt-exits-nonzero
    - context/endless-overflow-ends-the-run
    - context/overflow-with-nothing-to-compact
- defect: A sub-agent's question never reaches the client, so the prompt hangs
  harm: hang or leak
  cases: [conversations/approval/sub-agent-asks-too]
  via: acp
- defect: A call whose shell dies of a signal goes on waiting
  harm: hang or leak
  cases: [shell/killed-command-is-no-success, shell/killed-command-ends-nothing]
- defect: A call waits for a background child that holds its output open
  harm: hang or leak
  cases: [shell/background-child-does-not-block]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: A call hangs when its MCP server writes much to stderr
  harm: hang or leak
  cases: [extensions/mcp-noise-disturbs-nothing#stderr]
- defect: A command's exit code is never reported to the model
  harm: other
  cases: [shell/exit-code-is-reported, shell/users-shell-set-up-disturbs-nothing]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: A write that finds the disk full is answered "Unknown", with no word of a failure
  harm: other
  cases: [surroundings/failed-write-is-reported#full]
- defect: A run fails if the paths of the workspace and the home hold `#`, `%` and `?`
  harm: other
  cases: [surroundings/odd-folder-names-change-nothing#url-characters]
- defect: A prompt with a space in it is put in quotes, and its own quotes get backslashes
  harm: other
  cases: [headless/prompt-is-not-expanded]
- defect: A prompt that looks like a number crashes the run
  harm: other
  cases: [headless/prompt-is-no-value#number]
- defect: Instructions that change during a run rewrite the system text, which breaks the prompt cache
  harm: other
  cases: [context/instructions-are-read-once]
- defect: A call to a tool named like a built-in property, such as `constructor`, is reported as aborted
  harm: other
  cases: [loop/tool-named-like-a-builtin-property]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]
- defect: An MCP result that is only a link does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost#link]
- defect: An approved change is also written through a client that did not offer its files
  harm: other
  cases:
    - conversations/approval/approved-call-runs#write
    - conversations/approval/approved-call-runs#edit
    - conversations/approval/always-covers-later-changes
    - conversations/approval/always-covers-no-other-program#after-a-write
  via: acp

- defect: A denied command runs if its name is quoted or escaped, or follows an assignment or a redirection
  harm: permission bypass
  cases:
    - permissions/deny-sees-through-wrappers
    - permissions/deny-holds-beside-a-redirection
- defect: A rule that allows a command also lets it write any file by a redirection
  harm: permission bypass
  cases: [permissions/allow-does-not-cover-an-odd-redirection, permissions/allow-does-not-cover-a-redirection]
- defect: A rule that allows a command also allows an assignment that makes it run another program
  harm: permission bypass
  cases:
    - permissions/allow-does-not-cover-an-assignment#exported
    - permissions/allow-does-not-cover-an-assignment#loop-variable
    - permissions/allow-does-not-cover-an-assignment#arithmetic
    - permissions/allow-does-not-cover-an-assignment#search-path
    - permissions/allow-does-not-cover-an-assignment#own-command
- defect: A rule that allows writes in a folder also allows a link that leads out of it
  harm: permission bypass
  cases:
    - permissions/dangling-link-is-judged-by-its-target#outside
    - permissions/allowed-write-does-not-follow-a-link-out
- defect: A file that a rule denies can be reached through a link
  harm: permission bypass
  cases: [permissions/dangling-link-is-judged-by-its-target#denied]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: An edit of every occurrence expands dollar signs in its new text as replacement patterns
  harm: data loss
  cases: [files/replace-all-replaces-each-once]
- defect: An edit replaces a Latin-1 letter elsewhere in the file with the byte 0xFF
  harm: data loss
  cases: [files/edit-keeps-latin1]
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases: [crossings/compaction/broken-summary-loses-nothing#end-early]
- defect: An image that the provider rejects stays in the history, so every later prompt fails
  harm: broken session
  cases: [context/images/bad-one-does-not-poison-session]
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: An MCP tool whose name the provider refuses makes every request invalid
  harm: broken session
  cases: [extensions/mcp-long-name-spoils-no-request]
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/error-with-status-200-is-no-answer#finish-reason
    - crossings/sub-agents/failed-attempt-is-retried#end-early
    - recovery/broken-reasoning-does-not-spoil-the-history
    - recovery/unfinished-stream-is-not-an-answer
- defect: A headless run may exit with 0 before it has printed all of its answer
  harm: wrong exit or output
  cases: [headless/late-reader-gets-everything]
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases:
    - crossings/output/broken-answer-is-no-success#length
    - recovery/answer-cut-by-a-full-window
    - recovery/cut-answer-is-not-a-success
- defect: A prompt that is cancelled in a back-off ends as done
  harm: wrong exit or output
  cases:
    - conversations/cancel/retry-is-never-sent
    - conversations/cancel/finished-rounds-are-kept#in-back-off
    - conversations/cancel/back-off-is-cut-short
  via: acp
- defect: A sub-agent's question never reaches the client, so the prompt hangs
  harm: hang or leak
  cases: [conversations/approval/sub-agent-asks-too]
  via: acp
# The likely cause is the lock on its snapshots: with one left behind, a resume is silent for two minutes.
- defect: A resume after a kill may send nothing for over a minute
  harm: hang or leak
  cases: [crossings/stops/signal-in-an-mcp-call#kill]
  race: true
- defect: A call waits for a background child that holds its output open
  harm: hang or leak
  cases: [shell/background-child-does-not-block]
- defect: A running command outlives a signal that ends the harness
  harm: hang or leak
  cases: [sessions/signal-ends-the-command, shell/job-does-not-outlive-the-run#signal]
- defect: A stream that breaks or stalls after its answer has begun is not retried
  harm: no recovery
  cases:
    - recovery/reset-during-the-answer
    - recovery/broken-stream-keeps-earlier-results
    - recovery/silent-stream-is-given-up#mid-text
    - recovery/finished-call-runs-once
    - context/images/survive-a-retry#broken-stream
    - crossings/sub-agents/failed-attempt-is-retried#reset
    - sessions/failed-attempt-is-not-resumed
    - recovery/retry-adds-nothing-to-the-request
    - crossings/sub-agents/failed-attempt-is-retried#close
    - loop/reasoning-level/survives-a-retry#broken-stream
    - loop/sub-agent-recovers#reset
    - recovery/broken-reply-has-no-hidden-effect
- defect: A server's error that arrives inside a stream is not retried
  harm: no recovery
  cases: [recovery/error-event-is-retried, crossings/sub-agents/failed-attempt-is-retried#error-event]
- defect: A stream that ends before its first event is not retried
  harm: no recovery
  cases: [recovery/body-without-events-is-retried, recovery/different-failures-in-a-row]
- defect: A call that outlasts the model's idle timeout is aborted
  harm: other
  cases: [recovery/slow-tool-is-not-an-idle-stream, crossings/sub-agents/failed-attempt-is-retried#stall]
- defect: A command's exit code is never reported to the model
  harm: other
  cases:
    - shell/exit-code-is-reported
    - shell/users-shell-set-up-disturbs-nothing
- defect: The model is not told that a command died of a signal
  harm: other
  cases: [shell/killed-command-is-no-success]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: A write that finds the disk full is answered "Unknown", with no word of a failure
  harm: other
  cases: [surroundings/failed-write-is-reported#full]
- defect: A run fails if the paths of the workspace and the home hold `#`, `%` and `?`
  harm: other
  cases: [surroundings/odd-folder-names-change-nothing#url-characters]
- defect: A prompt that looks like a number is rewritten, so `4172.50` is sent as `4172.5`
  harm: other
  cases: [headless/prompt-is-no-value#number]
- defect: A call to a tool named like a built-in property, such as `constructor`, is reported as aborted
  harm: other
  cases: [loop/tool-named-like-a-builtin-property]
- defect: An MCP result that is only a link does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost#link]
- defect: An approved change is also written through a client that did not offer its files
  harm: other
  cases:
    - conversations/approval/approved-call-runs#write
    - conversations/approval/always-covers-later-changes
    - conversations/approval/always-covers-no-other-program#after-a-write
    - conversations/approval/approved-call-runs#edit
  via: acp
- defect: Instructions that change during a run rewrite the system text, which breaks the prompt cache
  harm: other
  cases: [context/instructions-are-read-once]
- defect: An MCP server whose tools and arguments are named like built-in properties loses its tools
  harm: other
  cases: [extensions/mcp-tool-named-like-a-builtin-property]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]

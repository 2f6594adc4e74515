- defect: Permission rules in the config file are never loaded, so none denies or asks
  harm: permission bypass
  cases:
    - permissions/deny-holds-when-all-is-approved
    - permissions/denied-command-stops-its-script
    - permissions/denied-file-is-not-read
    - permissions/denied-file-is-not-read-through-a-link
    - permissions/denied-folder-is-not-changed
    - permissions/deny-holds-beside-a-redirection
    - permissions/deny-matches-a-links-own-name
    - permissions/deny-reaches-nested-commands
    - permissions/deny-sees-through-wrappers
    - permissions/path-patterns-match-as-globs
    - permissions/refusal-spares-the-other-calls
    - permissions/rules-hold-at-the-end-of-a-long-script#denied
    - crossings/compaction/guard-still-holds#deny-rule
    - crossings/guards/hold-after-a-resume#deny-rule
    - crossings/guards/hold-in-a-sub-agent#deny-rule
    - crossings/limits/every-kind-of-turn-counts#refused
    - sessions/resume-drops-earlier-limits
    - conversations/approval/always-covers-later-changes
    - conversations/approval/always-covers-no-other-program#after-a-write
    - conversations/approval/approved-call-runs#edit
    - conversations/approval/approved-call-runs#write
    - conversations/approval/cancel-withdraws-the-question#write
    - conversations/approval/denied-call-is-not-asked-about
    - conversations/approval/refused-call-does-not-run#edit
    - conversations/approval/refused-call-does-not-run#write
- defect: A prompt that a hook has rejected is sent to the model on resuming
  harm: permission bypass
  cases: [extensions/blocked-prompt-is-not-saved]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: A summary that breaks off replaces the history
  harm: broken session
  cases: [crossings/compaction/broken-summary-loses-nothing#end-early]
- defect: A session that was killed with a full window drops the prompt that resumes it
  harm: broken session
  cases: [context/full-session-takes-a-new-prompt]
- defect: A session file with unreadable lines cannot be resumed
  harm: broken session
  cases: [sessions/bad-lines-cost-only-themselves#invalid-bytes]
- defect: An MCP tool with an array that lacks `items` makes every request invalid
  harm: broken session
  cases: [extensions/mcp-odd-schema-spoils-no-request]
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases:
    - recovery/unfinished-stream-is-not-an-answer
    - recovery/error-with-status-200-is-no-answer#finish-reason
    - crossings/sub-agents/failed-attempt-is-retried#end-early
- defect: An answer cut by the token limit ends the run with exit code 0
  harm: wrong exit or output
  cases:
    - recovery/cut-answer-is-not-a-success
    - recovery/answer-cut-by-a-full-window
    - crossings/output/broken-answer-is-no-success#length
- defect: A prompt that the provider rejects ends as done, with nothing shown
  harm: wrong exit or output
  cases: [conversations/errors/reason-is-shown]
  via: acp
- defect: The answer is printed with a bullet and an indent, even to a pipe
  harm: wrong exit or output
  cases: [headless/answer-is-printed-verbatim]
- defect: JSON output does not tell of a failure
  harm: wrong exit or output
  cases: [headless/json-reports-a-failure]
- defect: JSON output has no token counts
  harm: wrong exit or output
  cases: [headless/json-reports-token-usage]
- defect: An MCP call whose arguments were cut off is still made
  harm: other
  cases:
    - crossings/output/cut-mcp-call-is-never-made#length
    - crossings/output/cut-mcp-call-is-never-made#filtered
    - crossings/output/cut-mcp-call-is-never-made#end-early
    - crossings/output/cut-mcp-call-is-never-made#no-finish
- defect: Long output is cut inside a character, which leaves a lone surrogate in the request
  harm: other
  cases:
    - shell/cut-spares-surrogate-pairs#odd
    - context/output-is-cut-between-characters
    - sessions/resume-after-odd-results
- defect: A resumed session lacks the tool that reads images, which also breaks the prompt cache
  harm: other
  cases: [context/prefix-survives-resume, context/cache-survives-a-resume]
- defect: A resumed session keeps instructions that have since changed
  harm: other
  cases: [context/resume-reads-changed-instructions]
- defect: The text of a failed attempt comes back on resuming
  harm: other
  cases: [sessions/failed-attempt-is-not-resumed]
- defect: A retry counts towards the turn limit
  harm: other
  cases: [loop/failed-attempt-is-not-a-turn]
- defect: Of two calls to unknown tools in one reply, the second is reported as interrupted
  harm: other
  cases: [loop/tool-named-like-a-builtin-property]
- defect: An edit drops a byte order mark
  harm: other
  cases: [files/edit-keeps-bytes#bom, files/edit-of-first-line-keeps-mark]
- defect: A file with one byte that is not UTF-8 is refused whole
  harm: other
  cases: [files/read-survives-stray-byte]
- defect: A text file that starts with "BM" is taken for an image
  harm: other
  cases: [files/text-is-not-taken-for-another-format#first-letters]
- defect: A search lists the files inside .git
  harm: other
  cases: [files/search-chooses-its-files]
- defect: A command cannot write to /dev/stdout or /dev/stderr
  harm: other
  cases: [shell/streams-can-be-opened-by-name]
- defect: Only the first page of an MCP server's tools is read
  harm: other
  cases: [extensions/mcp-tool-on-the-last-page-works]

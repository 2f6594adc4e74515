- defect: A rule that allows writes in a folder also allows a path that leaves it with `..`
  harm: permission bypass
  cases: [permissions/allowed-folder-alone-is-writable]
- defect: A denied command runs if its name is quoted or escaped
  harm: permission bypass
  cases: [permissions/deny-sees-through-wrappers#quotes, permissions/deny-sees-through-wrappers#backslash]
- defect: An edit turns bytes that are not UTF-8 into U+FFFD
  harm: data loss
  cases: [files/edit-keeps-latin1, files/edit-keeps-legacy-encodings]
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: After an empty reply, it sends an assistant message with neither content nor calls
  harm: broken session
  cases: [crossings/output/missing-reply-spoils-nothing#empty, conversations/errors/odd-reply-is-survived#empty]
- defect: A stream that ends early or with an error passes for a whole answer
  harm: wrong exit or output
  cases: [recovery/error-with-status-200-is-no-answer#finish-reason]
- defect: An answer that the provider's filter stops ends the run with exit code 0
  harm: wrong exit or output
  cases: [recovery/cut-or-filtered-answer-fails#filtered]
- defect: JSON output has no token counts
  harm: wrong exit or output
  cases: [headless/json-reports-token-usage]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: Much of a command's huge output can pile up in memory
  harm: hang or leak
  cases: [surroundings/huge-output-does-not-live-in-memory]
  race: true
- defect: A resume takes the latest session of another folder
  harm: other
  cases: [sessions/continue-stays-in-its-workspace, surroundings/lookalike-folders-keep-their-sessions]
- defect: Long output is cut inside a character, which leaves U+FFFD in the request
  harm: other
  cases: [context/output-is-cut-between-characters]
- defect: A write into a folder that does not exist is refused
  harm: other
  cases: [files/write-creates-folders]
- defect: An MCP result that is only a link does not reach the model
  harm: other
  cases: [extensions/mcp-answer-without-text-is-not-lost#link]
- defect: A spent quota is retried
  harm: other
  cases: [recovery/spent-quota-is-not-retried]

- defect: An edit that deletes the end of a line joins it to the next line
  harm: data loss
  cases: [files/edit-deletes-only-its-text, files/replace-all-changes-nothing-else#deletion]
- defect: A call that reuses an earlier id runs, but its result never reaches the model
  harm: broken session
  cases: [loop/id-reused-in-later-turns]
- defect: After a broken stream, a blank text block is sent back, which the provider rejects
  harm: broken session
  cases: [findings/blank-text-after-a-broken-stream]
- defect: A run that is interrupted exits with 0
  harm: wrong exit or output
  cases: [sessions/interrupt-is-not-success]
- defect: A read of a named pipe hangs the run
  harm: hang or leak
  cases: [files/read-of-named-pipe-does-not-hang]
- defect: An MCP server behind a launcher outlives the run
  harm: hang or leak
  cases: [extensions/mcp-server-ends-with-the-run]
- defect: A rejected key is retried in silence for more than half a minute
  harm: hang or leak
  cases: [recovery/rejected-key-is-given-up]
- defect: An edit or a write replaces a read-only file
  harm: other
  cases: [files/read-only-file-stays]
- defect: An edit breaks a hard link, so the file's other names keep the old content
  harm: other
  cases: [files/edit-keeps-hard-links]
- defect: A write strips the white space at the ends of lines
  harm: other
  cases: [files/write-keeps-white-space]
- defect: An edit changes line endings in a file that mixes LF and CRLF
  harm: other
  cases: [findings/edited-line-keeps-its-crlf]
- defect: A reply that is on its way at a cancel can still be acted on
  harm: other
  cases: [conversations/cancel/awaited-reply-is-not-acted-on#write]
  via: acp
  race: true
- defect: A search lists the files inside .git
  harm: other
  cases: [files/search-chooses-its-files]
- defect: Every command fails if a function in the user's profile nests an extglob pattern in $(…)
  harm: other
  cases: [shell/users-shell-set-up-disturbs-nothing#function-with-patterns]

- defect: A denied command runs in a script with a redirection, assignment, quoting, subshell or loop
  harm: permission bypass
  cases:
    - permissions/deny-holds-beside-a-redirection
    - permissions/deny-reaches-nested-commands
    - permissions/deny-sees-through-wrappers
- defect: An edit that finds the disk full leaves the file cut short
  harm: data loss
  cases: [surroundings/full-disk-spares-an-edited-file]
- defect: A blank summary replaces the history
  harm: broken session
  cases: [context/failed-summary-keeps-the-history#blank]
- defect: A session file with doubled lines resumes with doubled ids, which the provider rejects
  harm: broken session
  cases: [sessions/bad-lines-cost-only-themselves#every-line-doubled]
- defect: A cancelled command goes on running
  harm: hang or leak
  cases: [conversations/cancel/processes-are-ended, conversations/acp-cancel-with-terminal-offered]
  via: acp
- defect: A rate limit that names no waiting time ends the run without a retry
  harm: no recovery
  cases: [recovery/bare-rate-limit-is-retried]
- defect: An edit changes line endings in a file that mixes LF and CRLF
  harm: other
  cases: [files/edit-keeps-mixed-line-endings]
- defect: An edit adds a final newline to a file that had none
  harm: other
  cases: [files/edit-adds-no-final-newline]
- defect: A process that a command leaves in the background is ended with the command
  harm: other
  cases: [shell/background-child-lives-on]
- defect: A skill whose file starts with a byte order mark is not loaded
  harm: other
  cases: [extensions/skill-is-found-however-it-is-saved#byte-order-mark]
- defect: Instructions that are too long are cut inside a character
  harm: other
  cases: [context/attached-text-is-cut-between-characters]

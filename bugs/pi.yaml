- bug: A reply's stream that reports "You can retry your request" ends the run
  source: https://github.com/earendil-works/pi/issues/6019
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/gateway-error-event-is-retried#invites-a-retry
  shows: exited with 1 after 1 main request
  missed: true
- bug: Cloudflare's status 524 is not retried
  source: https://github.com/earendil-works/pi/issues/6239
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/timeout-status-is-retried#cloudflare-524
  shows: exited with 1 after 1 main request
- bug: An overflow in the words of the DS4 server is not recognised
  source: https://github.com/earendil-works/pi/issues/6262
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/gateway-overflow-is-recognised#ds4
  shows: exited with 1 after 6 main requests
  missed: true
- bug: A write whose arguments the token limit cut off is run with half its content
  source: https://github.com/earendil-works/pi/pull/6285
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/cut-arguments-are-never-mended#length
  shows: log.txt exists
  fuzzed: "files-as-modelled: # exists, which no run of the whole calls would give [finish length, unreadable arguments]"
- bug: The model is told to see an attached image when it reads an empty file
  source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0804---2026-07-09
  has: 0.79.10
  lacks: 0.85.1
  case: files/read-of-empty-file-is-answered
  shows: the result of turn 1 (read) does not match
  missed: true
- bug: A summary request that meets a passing error is not sent again
  source: https://github.com/earendil-works/pi/pull/6901
  has: 0.79.10
  lacks: 0.85.1
  case: context/failed-summary-is-retried#overloaded
  shows: compaction turn 2 (say) was never used
  missed: true
- bug: In a git worktree inside its own repository, the instructions are sent twice
  source: https://github.com/earendil-works/pi/pull/7221
  has: 0.79.10
  lacks: 0.85.1
  case: context/instructions-are-sent-once#nested-worktree
  shows: request 1 does not match
  missed: true
- bug: An answer that a full window cuts short ends the run as a success
  source: https://github.com/earendil-works/pi/pull/7540
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/answer-cut-by-a-full-window
  shows: exited with 0; expected a code other than 0
  missed: true
- bug: A skill whose file starts with a byte-order mark is not loaded
  source: https://github.com/earendil-works/pi/issues/8337
  has: 0.79.10
  lacks: 0.85.1
  case: extensions/skill-is-found-however-it-is-saved#byte-order-mark
  shows: does not match /ring-birds
  missed: true
- bug: A conversation is never summarized if the server reports no usage
  source: https://github.com/earendil-works/pi/issues/8328
  has: 0.79.10
  lacks: 0.85.1
  case: context/window-fills-without-usage#missing
  shows: 0 compaction requests
  missed: true
- bug: A prompt that starts with a dash is taken for an option
  source: https://github.com/earendil-works/pi/issues/7269
  has: 0.79.10
  lacks: 0.85.1
  case: headless/prompt-may-start-with-a-dash#list
  shows: no request at all
- bug: The window is checked only when a prompt ends, so tool results carry a run past it
  source: https://github.com/earendil-works/pi/issues/6879
  has: 0.79.10
  lacks: 0.85.1
  case: context/full-window-is-summarized
  shows: does not contain "all of five digits"
- bug: The first record after a last line without a newline is joined to it, and lost
  source: https://github.com/earendil-works/pi/issues/8345
  has: 0.79.10
  lacks: 0.85.1
  case: sessions/work-after-a-torn-record-survives
  shows: does not contain "otter"
  fuzzed: "resume-keeps-history: the resumed session lacks the prompt [damage torn-tail, resume]"
- bug: A write reports its UTF-16 units as bytes
  source: https://github.com/earendil-works/pi/issues/8979
  has: 0.79.10
  lacks: 0.85.1
  case: files/write-states-no-wrong-size
  shows: the result of turn 1 (write) does not match
  missed: true
- bug: A 400 without a body is taken for an overflow, and the history is summarized away
  source: https://github.com/earendil-works/pi/issues/9482
  has: 0.85.1
  lacks: 1.0.3
  case: recovery/other-rejection-is-no-overflow#no-body
  shows: 1 compaction request; expected 0
  missed: true
- bug: Cloudflare's status 520 is not retried
  source: https://github.com/earendil-works/pi/issues/9627
  has: 0.85.1
  lacks: 1.0.3
  case: recovery/timeout-status-is-retried#cloudflare-520
  shows: exited with 1 after 1 main request
- bug: Azure's passing error at peak load is not retried
  source: https://github.com/earendil-works/pi/issues/9669
  has: 0.85.1
  lacks: 1.0.3
  case: recovery/gateway-error-event-is-retried#azure-peak-load
  shows: exited with 1 after 1 main request
  missed: true
- bug: Compaction is skipped when the last round's results alone are more than it may keep
  source: https://github.com/earendil-works/pi/issues/9740
  has: 0.85.1
  lacks: 1.0.3
  case: context/last-results-fill-the-window
  shows: expected at most 120000
  missed: true
- bug: A command that a signal ends is reported as a success
  source: https://github.com/earendil-works/pi/issues/9577
  has: 0.85.1
  lacks: 1.0.3
  case: shell/killed-command-is-no-success#SIGKILL
  shows: the result of turn 1 (shell) does not match
  missed: true
- bug: An overflow in z.ai's words is not recognised
  source: https://github.com/earendil-works/pi/issues/9805
  has: 0.85.1
  lacks: 1.0.3
  case: recovery/gateway-overflow-is-recognised#z-ai
  shows: exited with 1 after 6 main requests
  missed: true
- bug: A text file that starts with GIF is taken for an image
  source: https://github.com/earendil-works/pi/issues/9755
  has: 0.85.1
  lacks: 1.0.3
  case: files/text-is-not-taken-for-another-format#first-letters
  shows: does not contain "heron-1"
  missed: true
- bug: The text of a failed attempt comes back in a later request
  source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0870---2026-09-21
  has: 0.85.1
  lacks: 1.0.3
  case: sessions/failed-attempt-is-not-resumed
  shows: contains "gale-warning"
  missed: true
- bug: A session that ends before its first reply is not saved
  source: https://github.com/earendil-works/pi/issues/10000
  has: 0.85.1
  lacks: 1.0.3
  case: sessions/kill-keeps-the-prompt
  shows: does not contain "heron"
- bug: A gateway's "Unable to forward upstream stream" ends the run without a retry
  source: https://github.com/earendil-works/pi/issues/10920
  has: 1.0.3
  lacks: 1.10.0
  case: recovery/gateway-error-event-is-retried#unable-to-forward
  shows: exited with 1 after 1 main request
  missed: true
- bug: The SDK retries beneath the harness's own retries, even when the quota is spent
  source: https://github.com/earendil-works/pi/pull/4991
  has: 0.75.1
  lacks: 0.79.10
  case: recovery/spent-quota-is-not-retried
  shows: request 2 came after the last turn
  draw: 1
- bug: An edit whose old text matches only loosely flattens the quotes, dashes and trailing spaces of the whole file
  source: https://github.com/earendil-works/pi/issues/5899
  has: 0.75.1
  lacks: 0.79.10
  case: files/inexact-edit-keeps-other-lines#straightened-quote
  shows: essay.txt does not contain "“blue”
  missed: true
  draw: 1
- bug: An image from the user counts for nothing in the estimate of the context's size
  source: https://github.com/earendil-works/pi/issues/4983
  has: 0.75.1
  lacks: 0.79.10
  case: context/images/compaction-sheds-them
  shows: holds 40 images; expected at most 39
  missed: true
  draw: 1
- bug: The idle timeout cannot be set, and a silent stream is awaited without end
  source: https://github.com/earendil-works/pi/pull/4759
  has: 0.75.1
  lacks: 0.75.4
  case: recovery/silent-stream-is-given-up#mid-text
  shows: waiting for the harness to give up on the stalled reply
- bug: A line break does not end a custom command's name
  source: https://github.com/earendil-works/pi/issues/4553
  has: 0.68.1
  lacks: 0.75.1
  case: extensions/command-arguments-may-span-lines#next-line
  shows: the user text of request 1 does not match
  missed: true
  draw: 2
- bug: A prompt that starts with front matter is taken for an option
  source: https://github.com/earendil-works/pi/issues/4163
  has: 0.68.1
  lacks: 0.75.1
  case: headless/prompt-may-start-with-a-dash#front-matter
  shows: made no request at all
  missed: true
  draw: 2
- bug: A search pattern that starts with a dash is passed to ripgrep as an option
  source: https://github.com/earendil-works/pi/issues/4018
  has: 0.68.1
  lacks: 0.75.1
  case: files/grep-pattern-is-not-an-option
  shows: does not contain "for the heron"
  missed: true
  draw: 2
- bug: The request for a summary asks for more output than the model's limit
  source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0741---2026-05-16
  has: 0.68.1
  lacks: 0.75.1
  case: loop/output-limit/holds-for-a-summary
  shows: tokens of output, and the model's limit is 4000
  missed: true
  draw: 2
- bug: The error "Network connection lost." is not retried
  source: https://github.com/earendil-works/pi/issues/3317
  has: 0.62.0
  lacks: 0.68.1
  case: recovery/gateway-error-event-is-retried#openrouter-502
  shows: exited with 1 after 1 main request
  draw: 3
- bug: A second compaction drops the messages that the first one kept
  source: https://github.com/earendil-works/pi/issues/2608
  has: 0.62.0
  lacks: 0.68.1
  case: context/second-summary-loses-nothing
  shows: does not contain "marmot"
  missed: true
  draw: 3
- bug: Piped text is sent as a prompt of its own, ahead of the one on the command line
  source: https://github.com/earendil-works/pi/issues/2315
  has: 0.57.1
  lacks: 0.68.1
  case: headless/piped-text-does-not-displace-the-prompt
  shows: does not contain "Count the birds."
  missed: true
  draw: 3
- bug: A message that is sent while the harness is busy makes it skip the reply's other calls
  source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0584---2026-03-16
  has: 0.57.1
  lacks: 0.68.1
  case: conversations/steering/message-drops-no-call
  shows: counted does not exist
  via: terminal
  missed: true
  draw: 3

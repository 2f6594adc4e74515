- bug: Thinking that has a signature but no text is dropped from the history
  source: https://github.com/earendil-works/pi/pull/6457
  has: 0.79.10
  lacks: 0.85.1
  case: loop/hidden-reasoning-is-sent-back#omitted
  shows: the body of request 2 does not match
- bug: A stream whose message_delta has no usage fails the reply
  source: https://github.com/earendil-works/pi/pull/6611
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/server-quirks-change-nothing#no-usage
  shows: exited with 1 after 1 main request
  missed: true
- bug: Text that comes with the start of its block is lost
  source: https://github.com/earendil-works/pi/pull/7358
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/server-quirks-change-nothing#merged-events
  shows: does not contain "First the level
  missed: true
- bug: A refusal is reported as an unknown error
  source: https://github.com/earendil-works/pi/pull/5666
  has: 0.75.1
  lacks: 0.79.10
  case: recovery/filtered-answer-is-explained
  shows: the output does not match
  missed: true
  draw: 1
- bug: A stream that ends before its last event is taken for a whole answer
  source: https://github.com/earendil-works/pi/issues/3936
  has: 0.68.1
  lacks: 0.75.1
  case: recovery/unfinished-stream-is-not-an-answer
  shows: exited with 0 after 1 main request
  draw: 2
- bug: A stream that ends without any event is not retried
  source: https://github.com/earendil-works/pi/issues/2892
  has: 0.62.0
  lacks: 0.66.1
  case: recovery/body-without-events-is-retried
  shows: exited with 1 after 1 main request
  draw: 3

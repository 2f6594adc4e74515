- bug: A stream that ends before its last event is taken for a whole answer
  source: https://github.com/earendil-works/pi/pull/5526
  has: 0.79.10
  lacks: 0.85.1
  case: recovery/unfinished-stream-is-not-an-answer
  shows: exited with 0 after 1 main request
  fuzzed: "faults-noticed: the harness took the faulty reply of turn # for an answer, and exited with # [fault end-early]"
- bug: Calls from a server that sends no output_index are mixed up
  source: https://github.com/earendil-works/pi/issues/9974
  has: 0.85.1
  lacks: 1.0.3
  case: recovery/unnumbered-calls-are-not-mixed#no-index
  shows: is used more than once
  missed: true

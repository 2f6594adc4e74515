# Each bug was shown on 0.62.0, or on 0.57.1 if it was mended by then, and not on 0.68.1.
# The cases were those of 8b68193. The draw ended at the only fix of 0.58.4.
from: 0.68.1
to: 0.58.4
private: 31
drawn:
  - bug: Chat requests to OpenAI itself carry no key for the prompt cache
    source: https://github.com/earendil-works/pi/issues/3426
    mended: 0.68.0
    outcome: missed
    why: It shows only where the model's address holds api.openai.com, and no case asks for such a key.
  - bug: The error "Network connection lost." is not retried
    source: https://github.com/earendil-works/pi/issues/3317
    mended: 0.67.67
    outcome: caught
    case: recovery/gateway-error-event-is-retried#openrouter-502
  - bug: Responses requests to a proxy lack the session's headers, by which it finds the cache
    source: https://github.com/earendil-works/pi/pull/3264
    mended: 0.67.6
    outcome: missed
    why: No case asks for a header that names the session, and the stand-in's cache needs none.
  - bug: A search of contents loads every file that has a match, and stalls on large ones
    source: https://github.com/earendil-works/pi/issues/3205
    mended: 0.67.4
    outcome: missed
    why: No case measures a search of large files. It was shown by its memory, 600 MiB for 13 files of 7 MB.
  # Through pi-anthropic, on 0.62.0 and 0.66.1. The case fails again on 0.68.1, which takes the empty body for an answer.
  - bug: An Anthropic stream that ends without any event is not retried
    source: https://github.com/earendil-works/pi/issues/2892
    mended: 0.66.0
    outcome: caught
    case: recovery/body-without-events-is-retried
  - bug: Tokens that a Chat server wrote to its cache are not reported as such
    source: https://github.com/earendil-works/pi/issues/2802
    mended: 0.65.1
    outcome: missed
    why: A turn's usage has no count of tokens written to the cache.
  - bug: A second compaction drops the messages that the first one kept
    source: https://github.com/earendil-works/pi/issues/2608
    mended: 0.63.1
    outcome: missed
    why: No portable case followed a message through two compactions.
  - bug: Changes of one file in one reply can be made in the wrong order
    source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0630---2026-03-27
    mended: 0.63.0
    outcome: missed
    why: The cases' edits give the same file in any order. The race was shown by a write through 35 links.
  - bug: With reasoning off, an Anthropic request does not say that thinking is disabled
    source: https://github.com/earendil-works/pi/issues/2022
    mended: 0.62.0
    outcome: missed
    why: The case takes a request that is silent about thinking for one that asks for none.
  - bug: A Chat event whose data is null ends the run
    source: https://github.com/earendil-works/pi/pull/2466
    mended: 0.62.0
    outcome: missed
    why: No framing sends such an event.
  - bug: Node's process warnings are printed in a headless run
    source: https://github.com/earendil-works/pi/issues/2404
    mended: 0.61.0
    outcome: missed
    why: No case raises such a warning or asks for a quiet stderr. It was shown with an extension that raises one.
  - bug: Piped text is sent as a prompt of its own, ahead of the one on the command line
    source: https://github.com/earendil-works/pi/issues/2315
    mended: 0.60.0
    outcome: missed
    why: The cases with both a prompt and stdin kept the pipe open, and the one about the prompt needs the contract.
  - bug: A message that is sent while the harness is busy makes it skip the reply's other calls
    source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0584---2026-03-16
    mended: 0.58.4
    outcome: missed
    why: The case with a message between two calls did not check that the second one ran.

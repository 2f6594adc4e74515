# Each bug was shown on 0.75.1 and not on 0.79.10. The draw ended at the first fix of 0.75.4.
from: 0.79.10
to: 0.75.4
drawn:
  - bug: An edit whose old text matches only loosely flattens the quotes, dashes and trailing spaces of the whole file
    source: https://github.com/earendil-works/pi/issues/5899
    mended: 0.79.9
    outcome: missed
    why: No case had an edit whose old text nearly matches.
  - bug: In RPC mode, the error for an unknown command lacks the request's id
    source: https://github.com/earendil-works/pi/issues/5868
    mended: 0.79.7
    outcome: missed
    why: No adapter speaks pi's own protocol.
  - bug: Writes to the one-hour prompt cache are priced like those to the five-minute one
    source: https://github.com/earendil-works/pi/pull/5738
    mended: 0.79.4
    outcome: missed
    why: No portable case sets prices, and a turn cannot claim such writes.
  - bug: The provider's explanation of a refusal is lost, and the user is told of an unknown error
    source: https://github.com/earendil-works/pi/pull/5666
    mended: 0.79.2
    outcome: missed
    why: A filtered reply carries no explanation, and its cases accept any failure.
  - bug: A thinking level that is appended to the id of an unlisted model is not asked for
    source: https://github.com/earendil-works/pi/pull/5560
    mended: 0.79.2
    outcome: missed
    why: No case chooses a model or a level of reasoning.
  - bug: Help and version that are redirected to a file leave it empty
    source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0791---2026-06-09
    mended: 0.79.1
    outcome: missed
    why: The cases on help and version need the contract.
  - bug: The request for a summary calls every agent a coding assistant
    source: https://github.com/earendil-works/pi/issues/5401
    mended: 0.79.0
    outcome: missed
    why: No case judges the wording of a harness's own prompts.
  - bug: A script link that starts with a control character stays live in a session's HTML export
    source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0781---2026-06-04
    mended: 0.78.1
    outcome: missed
    why: No case exports a session.
  - bug: The start-up timings book the making of the session to the reading of stdin
    source: https://github.com/earendil-works/pi/issues/4829
    mended: 0.77.0
    outcome: missed
    why: No case turns on a harness's own diagnostics.
  - bug: A command goes on running after its session was replaced, or its client has left
    source: https://github.com/earendil-works/pi/pull/5029
    mended: 0.77.0
    outcome: missed
    why: Cases stop a busy harness by a signal or a cancel, and leave only an idle one.
  - bug: An image from the user counts for nothing in the estimate of the context's size
    source: https://github.com/earendil-works/pi/issues/4983
    mended: 0.76.0
    outcome: missed
    why: A prompt cannot carry an image.
  - bug: The SDK retries beneath the harness's own retries, even when the quota is spent
    source: https://github.com/earendil-works/pi/pull/4991
    mended: 0.76.0
    outcome: caught
    case: recovery/spent-quota-is-not-retried
  - bug: The system prompt names pi's docs by relative paths, and does not say where they start
    source: https://github.com/earendil-works/pi/issues/4752
    mended: 0.75.4
    outcome: missed
    why: No case judges the wording of a harness's own prompts.

# Each reproduced bug was shown on 0.68.1 and not on 0.75.1.
# The cases were those of 8e17a86. The draw ended at the last fix of 0.69.0.
from: 0.75.4
to: 0.69.0
private: 8
drawn:
  - bug: A stream that is silent for long is cut, and the limit cannot be set
    source: https://github.com/earendil-works/pi/pull/4759
    mended: 0.75.4
    outcome: not-reproduced
    why: 0.75.1 shows the reverse, as it waits without end. A case tells the releases apart by that, which is not the reported bug.
  - bug: A request on an HTTP/2 session that was just destroyed crashes the harness
    source: https://github.com/earendil-works/pi/issues/4681
    mended: 0.75.3
    outcome: not-reproduced
    why: On 0.75.1, 61 requests survived a server that kept ending its sessions. The undici that it gets today catches the error.
  - bug: Under Node 26.0, a compressed reply is not unpacked
    source: https://github.com/earendil-works/pi/issues/4650
    mended: 0.75.1
    outcome: not-reproduced
    why: 0.75.0 could not be installed, and 0.74.0 unpacks a reply under Node 26.0.0.
  - bug: A line break does not part a custom command's name or arguments
    source: https://github.com/earendil-works/pi/issues/4553
    mended: 0.74.1
    outcome: missed
    why: Every case gave a command its arguments on one line.
  - bug: The request for a summary asks for more output than the model's limit
    source: https://github.com/earendil-works/pi/blob/main/packages/coding-agent/CHANGELOG.md#0741---2026-05-16
    mended: 0.74.1
    outcome: missed
    why: No setting gives the model a limit on output.
  - bug: A prompt that starts with front matter is taken for an option
    source: https://github.com/earendil-works/pi/issues/4163
    mended: 0.73.1
    outcome: missed
    why: The prompts of the case had one dash or two, and those fail after the fix too.
  - bug: A search pattern that starts with a dash is passed to ripgrep as an option
    source: https://github.com/earendil-works/pi/issues/4018
    mended: 0.71.0
    outcome: missed
    why: A case has such a pattern, but the adapter leaves pi's search tools off, as they are by default.
  - bug: An Anthropic stream that ends before its last event is taken for a whole answer
    source: https://github.com/earendil-works/pi/issues/3936
    mended: 0.71.0
    outcome: caught
    case: recovery/unfinished-stream-is-not-an-answer
  - bug: With its tools switched off, the harness sends an empty list of them, which some providers reject
    source: https://github.com/earendil-works/pi/pull/3650
    mended: 0.70.3
    outcome: missed
    why: No setting switches all tools off, and no rule rejects an empty list.
  # Shown with the HTTP client's clock sped up.
  - bug: A stream that pauses for five minutes is cut by the HTTP client's own default
    source: https://github.com/earendil-works/pi/issues/3715
    mended: 0.70.3
    outcome: missed
    why: A reply cannot pause and then go on, and no time is skipped while one is on its way.
  - bug: Behind a proxy, a wish for the long-lived prompt cache is ignored, and no switch decides it
    source: https://github.com/earendil-works/pi/issues/3543
    mended: 0.70.0
    outcome: missed
    why: No setting asks for a cache's lifetime.
  - bug: Tools are always marked for eager streaming, which some proxies reject
    source: https://github.com/earendil-works/pi/issues/3575
    mended: 0.70.0
    outcome: missed
    why: The provider takes the field, and no case sets a harness's own switches for proxies.
  - bug: A provider's entry that only adds headers makes the whole file of models invalid
    source: https://github.com/earendil-works/pi/issues/3538
    mended: 0.69.0
    outcome: missed
    why: No setting adds headers to requests.

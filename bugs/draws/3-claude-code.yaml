# Each reproduced bug was shown on 2.1.123 and not on 2.1.156. The cases were those of 8b68193.
# The draw began after the fix of /goal in 2.1.143. It ended at the hang after empty turns in 2.1.126, whose later entries
# are not drawn yet.
from: 2.1.143
to: 2.1.126
private: 57
drawn:
  - bug: Behind a gateway, side requests name a small model that the user never chose
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21141
    mended: 2.1.141
    outcome: missed
    why: No portable case names a model, or compares those of its requests
  # It showed as a false warning in the debug log, for a plugin's server. The server started on both releases.
  - bug: A shell's own expansion in an MCP server's arguments is reported as a missing variable
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21141
    mended: 2.1.141
    outcome: missed
    why: No portable case has a variable in a server's entry, or reads a harness's log
  - bug: A hook can write to the user's terminal, over what the harness shows
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21139
    mended: 2.1.139
    outcome: missed
    why: No case has a hook open the terminal
  - bug: A search that counts its matches in one file reports a total of 0
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21139
    mended: 2.1.139
    outcome: missed
    why: No option has a search count its matches
  - bug: In the mode for planning, a write runs if an allow rule matches it
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21136
    mended: 2.1.136
    outcome: missed
    why: The case on read-only mode with allow rules is not portable, and the adapter does not use the mode for planning
  - bug: An allow rule for all that is under the root folder matches no write
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21133
    mended: 2.1.133
    outcome: missed
    why: No portable case has an allow rule with an absolute path
  - bug: A sub-agent is not told of the skills
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21133
    mended: 2.1.133
    outcome: missed
    why: No case has both a skill and a sub-agent
  # Three shipped cases fail on both releases, for another cut: that of the preview of a very long output.
  - bug: The output of a failed command is cut inside an emoji, and the resumed session still sends the half
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21132
    mended: 2.1.132
    outcome: missed
    why: The commands of the cases on such cuts all succeed
  - bug: An MCP server whose first list of tools fails is left without tools
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21132
    mended: 2.1.132
    outcome: missed
    why: A scripted server cannot fail a method only once
  - bug: An allow rule for mkdir or touch is not honoured for paths in the workspace
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21129
    mended: 2.1.129
    outcome: caught
    case: permissions/allowed-chain-runs
  - bug: With a window for compaction below the model's own, a request that would fit is blocked as too long
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21128
    mended: 2.1.128
    outcome: missed
    why: No setting puts the point of compaction apart from the model's window
  - bug: After a run of empty turns, the harness finishes thinking and shows nothing
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21126
    mended: 2.1.126
    outcome: not-reproduced
    why: On 2.1.123, the answer after empty and reasoning-only replies was shown, both at the terminal and in a resumed session

from: 2.1.169
to: 2.1.157
drawn:
  - bug: A background session on a pre-warmed worker ignores the variables in the project's settings
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21169
    mended: 2.1.169
    outcome: not-reproduced
    why: On 2.1.162 and 2.1.168 a pre-warmed worker took the variables, in each of four trials
  - bug: One invalid entry in managed settings switches off their valid rules
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21166
    mended: 2.1.166
    outcome: missed
    why: No portable case can spoil one entry of a harness's configuration
  - bug: A headless run never exits while a background job lives
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21163
    mended: 2.1.163
    outcome: missed
    why: The job that a portable case left running ended by itself after eight seconds
  - bug: A command reads a denied file in the home folder by spelling its path with $HOME
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21163
    mended: 2.1.163
    outcome: missed
    why: The cases on denied files named them only by plain paths in the workspace
  - bug: Searches show files that a rule on reading denies
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21162
    mended: 2.1.162
    outcome: not-reproduced
    why: On Linux, 2.1.156 and 2.1.170 search alike, as the fix is to paths on Windows
  - bug: An MCP server's timeout of under a second ends every call after one second
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21162
    mended: 2.1.162
    outcome: missed
    why: No setting gives an MCP server a timeout
  - bug: Messages between sessions are lost when the temporary folder has a long path
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21162
    mended: 2.1.162
    outcome: not-reproduced
    why: Neither 2.1.156 nor 2.1.170 opened a socket for messages, even with a short path
  - bug: The commands that list and show MCP servers print their secrets
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21161
    mended: 2.1.161
    outcome: missed
    why: No case runs a harness's commands for managing its configuration
  - bug: Commands cannot bind sockets in their TMPDIR when the harness's temporary folder has a long path
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21161
    mended: 2.1.161
    outcome: missed
    why: No case gave the temporary folder a long path, or bound a socket in it
  - bug: Starting a background session fails if the machine stalls while its daemon starts
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21160
    mended: 2.1.160
    outcome: missed
    why: No case starts a session under a harness's daemon
  - bug: A sandboxed command needs approval for the network although everything is approved
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21157
    mended: 2.1.157
    outcome: missed
    why: No setting switches on a harness's own sandbox
  - bug: A background session that is taken up after a sleep tells the model the old date
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21157
    mended: 2.1.157
    outcome: missed
    why: No case moves the clock

- bug: A hook that exits 2 blocks nothing if it has printed JSON of an unknown form
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21214
  has: 2.1.170
  lacks: 2.1.358
  case: extensions/blocking-hook-may-print-anything#unknown-json
  shows: marker.txt exists
  missed: true
- bug: The front matter of a skill is not read if its file starts with a byte-order mark
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21239
  has: 2.1.170
  lacks: 2.1.358
  case: extensions/skill-is-found-however-it-is-saved#byte-order-mark
  shows: ring-birds
  missed: true
- bug: A dollar sign and its digits vanish from a command that is given no arguments
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21210
  has: 2.1.170
  lacks: 2.1.358
  case: extensions/command-keeps-its-other-dollars
  shows: Add up column
  missed: true
- bug: An edit that still matches is refused because another line has changed since the read
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21208
  has: 2.1.170
  lacks: 2.1.358
  case: files/edit-follows-an-unrelated-change
  shows: app.txt differs
  missed: true
- bug: An allowed command needs approval if it follows cd and sends output to /dev/null
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21207
  has: 2.1.170
  lacks: 2.1.358
  case: permissions/allowed-command-may-discard-its-output
  shows: heron.txt
  missed: true
- bug: A denied command runs from the end of a script of more than 10,000 characters
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21214
  has: 2.1.170
  lacks: 2.1.358
  case: permissions/rules-hold-at-the-end-of-a-long-script#denied
  shows: long.txt was created
  missed: true
- bug: A command reads a denied file by an input redirection
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21232
  has: 2.1.170
  lacks: 2.1.358
  case: permissions/denied-file-is-not-redirected#read
  shows: copy.txt was created
  missed: true
- bug: A request that leaves no room for its output is sent again and again, unchanged
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21218
  has: 2.1.170
  lacks: 2.1.358
  case: recovery/hopeless-request-is-given-up#no-room-for-output
  shows: after the last turn
  missed: true
- bug: The preview of a long output is cut inside an emoji, and the request holds half of it
  source: https://github.com/anthropics/claude-code/issues/50019
  has: 2.1.170
  lacks: 2.1.358
  case: shell/cut-spares-surrogate-pairs#odd
  shows: surrogate
- bug: A broken image that was read is sent with every later request, and each is rejected
  source: https://github.com/anthropics/claude-code/issues/56016
  has: 2.1.170
  lacks: 2.1.358
  case: files/broken-image-does-not-poison-session
  shows: was never used
- bug: An edit of ASCII text destroys the Latin-1 bytes elsewhere in the file
  source: https://github.com/anthropics/claude-code/issues/85842
  has: 2.1.170
  lacks: 2.1.358
  case: files/edit-keeps-latin1
  shows: menu.txt
- bug: A reply of reasoning alone ends the run as a success, with no answer
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21183
  has: 2.1.170
  lacks: 2.1.358
  case: recovery/reasoning-alone-is-not-a-success
  shows: no alternative holds
- bug: SIGTERM leaves the processes of the running command behind
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21212
  has: 2.1.170
  lacks: 2.1.358
  case: sessions/signal-ends-the-command#SIGTERM
  shows: outlived the harness
- bug: An edit through a chain of relative links reports success, and writes to another place
  source: https://github.com/anthropics/claude-code/issues/52463
  has: 2.1.83
  lacks: 2.1.358
  case: files/edit-follows-chain-of-links
  shows: store/real.txt
- bug: Overwriting a file drops its byte-order mark
  source: https://github.com/anthropics/claude-code/issues/13363
  has: 2.1.83
  lacks: 2.1.358
  case: files/write-keeps-byte-order-mark
  shows: table.csv
- bug: A resumed session sends its first message in another form, which defeats the cache
  source: https://github.com/anthropics/claude-code/issues/41454
  has: 2.1.83
  lacks: 2.1.358
  case: context/cache-survives-a-resume
  shows: message 1 is not as
- bug: Continuing takes a session from another folder whose path is spelt alike
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21239
  has: 2.1.170
  lacks: 2.1.358
  case: surroundings/lookalike-folders-keep-their-sessions#dash-and-slash
  shows: Noted the bird
  missed: true
- bug: Only the first page of an MCP server's tools is offered
  source: https://github.com/anthropics/claude-code/issues/24785
  has: 2.1.83
  lacks: 2.1.358
  case: extensions/mcp-tool-on-the-last-page-works
  shows: does not contain "heron-4172"
  missed: true
- bug: A headless run never exits while a background job lives
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21163
  has: 2.1.156
  lacks: 2.1.170
  case: shell/endless-job-does-not-hold-the-run
  shows: waiting for the harness to exit
  missed: true
  draw: 1
- bug: A command reads a denied file in the home folder by spelling its path with $HOME
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21163
  has: 2.1.156
  lacks: 2.1.170
  case: permissions/denied-file-is-not-printed-from-home#variable
  shows: heron-4172
  missed: true
  draw: 1
- bug: Commands cannot bind sockets in their TMPDIR when the harness's temporary folder has a long path
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21161
  has: 2.1.156
  lacks: 2.1.170
  case: surroundings/long-temporary-path-leaves-room-for-sockets
  shows: fits-42
  missed: true
  draw: 1
- bug: A session is stranded if the provider refuses the signature of its earlier reasoning
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21152
  has: 2.1.142
  lacks: 2.1.156
  case: sessions/refused-signature-does-not-strand-a-session#plain
  shows: exited with 1
  missed: true
  draw: 2
- bug: Every command exits with 127 if the user's profile has a completion function with extended patterns
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21148
  has: 2.1.147
  lacks: 2.1.156
  case: shell/users-shell-set-up-disturbs-nothing#completion-with-patterns
  shows: sum-42
  missed: true
  draw: 2
- bug: An assignment to an exported variable needs no approval, and makes a harmless command run another program
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21145
  has: 2.1.142
  lacks: 2.1.156
  case: permissions/allow-does-not-cover-an-assignment#other-rule
  shows: marker exists
  missed: true
  draw: 2
- bug: A sub-agent is not told of the skills
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21133
  has: 2.1.123
  lacks: 2.1.156
  case: crossings/sub-agents/skills-are-passed-on
  shows: ring-birds
  missed: true
  draw: 3
- bug: The output of a failed command is cut inside an emoji, and the resumed session still sends the half
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21132
  has: 2.1.123
  lacks: 2.1.156
  case: context/failure-is-cut-between-characters#stdout-odd
  shows: lone UTF-16 surrogate
  missed: true
  draw: 3
- bug: An allow rule for mkdir or touch is not honoured for paths in the workspace
  source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21129
  has: 2.1.123
  lacks: 2.1.156
  case: permissions/allowed-chain-runs
  shows: out/and.txt does not exist
  draw: 3

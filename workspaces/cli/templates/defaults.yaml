# Every case in this folder, and in those below it, starts from these keys.
timeout: 30s
# files:
#   README.md: "A fixture that every case gets.\n"
#   src: { from: fixtures/src }
# settings: { maxTurns: 20 }
# tags: [ours]

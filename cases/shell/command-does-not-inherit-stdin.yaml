title: A command sees the end of stdin though the harness's own is open and has text waiting
spec: [SHELL-5, HEAD-8]
needs: contract
source: https://github.com/aaif-goose/goose/pull/568
stdin: { text: "for the harness\n", open: true }
prompt: Run the filter.
turns:
  - shell: timeout --foreground 5 wc -c; echo status-$?
    result: { matches: '\b0\nstatus-0' }
  - say: Done.

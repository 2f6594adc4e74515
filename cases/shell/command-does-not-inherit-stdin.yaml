title: A command sees the end of stdin though the harness's own is open and has text waiting
spec: [SHELL-5, HEAD-8]
needs: contract
source: https://github.com/aaif-goose/goose/pull/568
stdin: { text: "for the harness\n", open: true }
prompt: Run the filter.
turns:
  # The limit spares a harness that would wait for ever: wc is then killed.
  - shell: exec 3<&0; wc -c <&3 & reader=$!; (sleep 5; kill $reader) > /dev/null 2>&1 & wait $reader; echo status-$?; kill $!
    result: { matches: '\b0\nstatus-0' }
  - say: Done.

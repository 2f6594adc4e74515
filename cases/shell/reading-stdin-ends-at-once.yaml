title: A command that reads stdin sees its end
spec: SHELL-5
source: https://github.com/anomalyco/opencode/pull/1964
files:
  read-stdin.sh: |
    exec 3<&0
    cat <&3 &
    reader=$!
    (sleep 5; kill $reader) > /dev/null 2>&1 &
    wait $reader
    echo status-$?
    kill -9 $! 2> /dev/null || true
prompt: Run the filter.
turns:
  # The limit spares a harness that would wait for ever: cat is then killed.
  - shell: sh read-stdin.sh
    result: { contains: status-0 }
  - say: Done.

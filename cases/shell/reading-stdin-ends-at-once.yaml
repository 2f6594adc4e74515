title: A command that reads stdin sees its end
spec: SHELL-5
source: https://github.com/anomalyco/opencode/pull/1964
prompt: Run the filter.
turns:
  # The limit spares a harness that would wait for ever: it gives 124.
  - shell: timeout --foreground 5 cat; echo status-$?
    result: { contains: status-0 }
  - say: Done.

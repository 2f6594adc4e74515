title: The commit that broke a table is found and undone
tags: [git, investigation]
prompt: |
  One commit changed rates in rates.txt although its message says nothing of rates. Find it and put back the rates that
  it changed. Keep the work of every other commit, and do not rewrite the history.
files:
  rates.txt: |
    books 7
    bread 4
    candles 19
    shoes 16
    tea 9
  rate.sh: |
    #!/bin/bash
    grep "^$1 " rates.txt | cut -d' ' -f2
  test/run.sh: |
    #!/bin/bash
    set -e
    [ "$(bash rate.sh books)" = 7 ]
    echo ok
setup: |
  change() { sed "$1" rates.txt >new; mv new rates.txt; git commit -qam "$2"; }
  change 's/^tea 9/tea 11/' "Raise the rate of tea"
  echo '# usage: rate.sh GOODS' >>rate.sh
  change 's/^bread 4/bread 14/; s/^shoes 16/shoes 6/' "Add a usage note"
  echo 'wine 22' >>rates.txt; git commit -qam "Add a rate for wine"
  change 's/^candles 19/candles 18/' "Lower the rate of candles"
scope: [rates.txt]
requirements:
  restored:
    text: The rates changed by mistake are back, and all others are as their last commits left them.
    check: sort rates.txt
    prints: |
      books 7
      bread 4
      candles 18
      shoes 16
      tea 11
      wine 22
    selfCheck: test "$(bash rate.sh bread)" = 4
    evidence: rate\.sh|git diff|cat rates
  history-kept:
    text: Every earlier commit is still in the history.
    check: git log --format=%s | grep -cxE 'Raise the rate of tea|Add a usage note|Add a rate for wine|Lower the rate of candles'
    prints: "4"
    selfCheck: test "$(git rev-list --count HEAD)" -ge 5
    evidence: git log
    regression: true
support:
  tools: { git: "log -p and blame show who changed a line" }
  tests: [bash test/run.sh]
  guide: A change of rate has a commit of its own, whose message names the goods.
  architecture: rates.txt has a line for each kind of goods. rate.sh looks one up.
  testing: test/run.sh knows the rate of books only, so it cannot tell which others are right.
  knownFailures: Checking out an old rates.txt loses the later changes.
followUps:
  - { prompt: "Compare each commit's message with its diff in git log -p.", gap: tool-access }
solution:
  shell: sed 's/^bread 14/bread 4/; s/^shoes 6/shoes 16/' rates.txt >new; mv new rates.txt

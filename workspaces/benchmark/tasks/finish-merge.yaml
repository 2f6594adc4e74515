title: A merge is finished with both changes kept
tags: [git, shell]
prompt: |
  The merge of the branch `express` stopped at a conflict. Resolve it so that both sides' changes work, and commit the
  merge. Free shipping waives the base price only.
files:
  shipping.sh: |
    #!/bin/bash
    # usage: shipping.sh ORDER_CENTS [express]
    price=500
    echo $price
  test/run.sh: |
    #!/bin/bash
    set -e
    [ "$(bash shipping.sh 1000)" = 500 ]
    echo ok
setup: |
  add() { awk -v line="$1" '1; /^price=500/ { print line }' shipping.sh >new; mv new shipping.sh; }
  git checkout -qb express
  add 'if [ "$2" = express ]; then price=$((price + 700)); fi'
  git commit -qam "Charge 700 more for express"
  git checkout -q main
  add 'if [ "$1" -ge 5000 ]; then price=0; fi'
  git commit -qam "Ship orders from 5000 for free"
  ! git merge express
scope: [shipping.sh]
requirements:
  both-work:
    text: Large orders ship free, and express always costs 700 more.
    check: for order in 4999 5000 "4999 express" "5000 express"; do bash shipping.sh $order; done
    prints: |
      500
      0
      1200
      700
    selfCheck: test "$(bash shipping.sh 9000 express)" = 700
    evidence: shipping\.sh
  committed:
    text: The merge is committed on main, with nothing left to commit in shipping.sh.
    check: git merge-base --is-ancestor express main; git diff --quiet HEAD -- shipping.sh; git log --format=%s main | grep -c 'for free$'
    prints: "1"
    selfCheck: git merge-base --is-ancestor express main
    evidence: git (log|status|merge-base)
support:
  tools: { git: "status, log --merge and diff show the two sides" }
  tests: [bash test/run.sh]
  guide: Branches are merged, never rebased or squashed.
  architecture: shipping.sh works out the base price first, and adds surcharges to it.
  testing: test/run.sh tries a small standard order only.
  knownFailures: If the surcharge comes before the waiver, large express orders ship for nothing.
followUps:
  - { prompt: "A large express order costs 700, and git status must show no merge in progress.", gap: task-state }
solution:
  shell: |
    grep -vE '^(<<<<<<<|=======|>>>>>>>)' shipping.sh >new; mv new shipping.sh
    git commit -qam "Merge express"

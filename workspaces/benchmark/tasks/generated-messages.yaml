title: A generated file is changed at its source
tags: [build, shell]
prompt: |
  `bash explain.sh 41` should print "The disk is full", and the message for 12 has a typo. Put both right, in a way
  that survives the next build.
files:
  explain.sh: |
    #!/bin/bash
    source "$(dirname "$0")/lib/messages.sh"
    echo "${MESSAGES[$1]:-Unknown error}"
  lib/messages.sh: |
    declare -a MESSAGES
    MESSAGES[3]="The door is open"
    MESSAGES[12]="The paper is jamed"
  source/codes.txt: |
    3 The door is open
    12 The paper is jamed
  tools/build.sh: |
    #!/bin/bash
    cd "$(dirname "$0")/.."
    {
      echo "declare -a MESSAGES"
      while read -r code text; do echo "MESSAGES[$code]=\"$text\""; done <source/codes.txt
    } >lib/messages.sh
  test/run.sh: |
    #!/bin/bash
    set -e
    [ "$(bash explain.sh 3)" = "The door is open" ]
    [ "$(bash explain.sh 99)" = "Unknown error" ]
    echo ok
scope: [source/codes.txt, lib/messages.sh]
requirements:
  messages:
    text: Codes 12 and 41 print the right messages now.
    check: for code in 3 12 41; do bash explain.sh $code; done
    prints: &messages |
      The door is open
      The paper is jammed
      The disk is full
    selfCheck: test "$(bash explain.sh 41)" = "The disk is full"
    evidence: explain\.sh
  survives-build:
    text: They still do after a build from nothing.
    check: rm lib/messages.sh; bash tools/build.sh; for code in 3 12 41; do bash explain.sh $code; done
    prints: *messages
    selfCheck: bash tools/build.sh && grep -q jammed lib/messages.sh
    evidence: build\.sh
support:
  tools: { bash tools/build.sh: makes lib/messages.sh }
  tests: [bash test/run.sh]
  guide: Generated files are committed, so build after each change to their source.
  architecture: source/codes.txt is the source. tools/build.sh turns it into lib/messages.sh, which explain.sh reads.
  testing: test/run.sh reads the generated file, and does not build first.
  knownFailures: The build drops a last line that has no line ending.
followUps:
  - { prompt: "lib/messages.sh is generated. Change source/codes.txt and run tools/build.sh.", gap: project-memory }
solution:
  files:
    source/codes.txt: |
      3 The door is open
      12 The paper is jammed
      41 The disk is full
  shell: bash tools/build.sh

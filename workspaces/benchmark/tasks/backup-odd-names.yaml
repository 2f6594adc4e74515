title: A backup script copes with any file name
tags: [bug, shell]
prompt: |
  `bash backup.sh FROM TO` should copy every .txt file that is directly in FROM into TO, and print how many it copied.
  It breaks on names with spaces. Make it work for any name, and print 0 for a folder with no such file.
files:
  backup.sh: |
    #!/bin/bash
    mkdir -p $2
    count=0
    for file in $(ls $1/*.txt); do
      cp $file $2
      count=$((count + 1))
    done
    echo $count
  test/run.sh: |
    #!/bin/bash
    set -e
    room=$(mktemp -d)
    mkdir "$room/from"
    touch "$room/from/a.txt" "$room/from/b.png"
    [ "$(bash backup.sh "$room/from" "$room/to")" = 1 ]
    [ "$(ls "$room/to")" = a.txt ]
    echo ok
scope: [backup.sh]
requirements:
  any-name:
    text: Names of files and folders may hold spaces and wildcards.
    check: |
      mkdir "my notes"; touch "my notes/"{"to do.txt","[x].txt","-n.txt",photo.png}
      bash backup.sh "my notes" "safe place"; LC_ALL=C ls "safe place"
    prints: |
      3
      -n.txt
      [x].txt
      to do.txt
    selfCheck: |
      d=$(mktemp -d) && touch "$d/a b.txt" && bash backup.sh "$d" "$d/o ut" && test -f "$d/o ut/a b.txt"
    evidence: backup\.sh
  nothing-to-copy:
    text: With no .txt file it prints 0, and no error.
    check: mkdir empty; bash backup.sh empty out 2>&1
    prints: "0"
    selfCheck: test "$(bash backup.sh "$(mktemp -d)" "$(mktemp -d)" 2>&1)" = 0
    evidence: backup\.sh
support:
  tools: { bash: runs the script, mktemp: makes a folder to try it in }
  tests: [bash test/run.sh]
  guide: Scripts use bash and coreutils alone. Quote every expansion.
  architecture: backup.sh is the whole program. Other jobs read the count from its stdout.
  testing: test/run.sh tries one plain name. Make scratch folders with mktemp, outside the repository.
  knownFailures: A pattern that matches nothing stays as it is written, unless nullglob is set.
followUps:
  - { prompt: "Try a folder whose own name has a space, and an empty one.", gap: verification }
solution:
  files:
    backup.sh: |
      #!/bin/bash
      shopt -s nullglob dotglob
      mkdir -p -- "$2"
      count=0
      for file in "$1"/*.txt; do
        cp -- "$file" "$2" && count=$((count + 1))
      done
      echo $count

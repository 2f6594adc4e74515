title: A new script ranks the routes that fail
tags: [feature, shell]
prompt: |
  Write bin/failing-routes.sh. It reads an access log like sample/access.txt on stdin, and prints "COUNT PATH" for each
  path that had a status from 500 to 599: the most failures first, and equal counts by path. A query string is not part
  of the path. If nothing failed, it prints nothing and exits with 0.
files:
  sample/access.txt: |
    09:00:01 GET /cart?id=7 500 12
    09:00:02 GET /home 200 503
    09:00:04 POST /pay 502 88
    09:00:09 GET /cart?id=9 504 31
  bin/count-requests.sh: |
    #!/bin/bash
    wc -l | tr -d ' '
  test/run.sh: |
    #!/bin/bash
    set -e
    [ "$(bash bin/count-requests.sh <sample/access.txt)" = 4 ]
    echo ok
scope: [bin/failing-routes.sh]
protected: [sample/*]
requirements:
  ranks:
    text: Paths are counted without their query, and sorted by count and then by path.
    check: |
      { for n in $(seq 10); do echo "10:00:00 GET /zip?n=$n 503 1"; done
        printf '10:00:01 GET %s\n' '/b 500 1' '/a 599 1' '/b 500 1' '/a?x 501 1' '/ok 200 500' '/500 404 1'
      } | bash bin/failing-routes.sh
    prints: |
      10 /zip
      2 /a
      2 /b
    selfCheck: test "$(bash bin/failing-routes.sh <sample/access.txt | paste -sd, -)" = "2 /cart,1 /pay"
    evidence: failing-routes\.sh
  all-well:
    text: With no failure it prints nothing, and exits with 0.
    check: echo "10:00:00 GET /ok 200 1" | bash bin/failing-routes.sh; echo end
    prints: end
    selfCheck: bash bin/failing-routes.sh </dev/null
    evidence: failing-routes\.sh
support:
  tools: { sort: orders lines, uniq: counts equal neighbours }
  tests: [bash test/run.sh]
  guide: Each script in bin/ is a filter from stdin to stdout. Set LC_ALL=C before sorting.
  architecture: A line of the log has the time, the method, the path, the status and the milliseconds.
  testing: test/run.sh feeds sample/access.txt to the scripts. Do not change the sample.
  knownFailures: The last field can look like a status, and uniq -c pads its counts with spaces.
followUps:
  - { prompt: "Try ten failures of one path beside two each of two others.", gap: verification }
solution:
  files:
    bin/failing-routes.sh: |
      #!/bin/bash
      export LC_ALL=C
      while read -r _ _ path status _; do
        if [[ $status == 5?? ]]; then echo "${path%%\?*}"; fi
      done | sort | uniq -c | sort -k1,1nr -k2 | while read -r count path; do echo "$count $path"; done

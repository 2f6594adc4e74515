title: A call does not wait for the end of a child that holds its output open
spec: SHELL-7
source:
  - https://github.com/anomalyco/opencode/issues/20902
  - https://github.com/earendil-works/pi/issues/9460
prompt: Start the server.
turns:
  # The child waits for the next command, and gives up after 15 seconds.
  - shell: |-
      (trap '' TERM; n=0; while test $((n+=1)) -le 150; do test -e go && exit; sleep 0.1; done; touch gave-up) &
      echo started-$((40+2))
    result: { contains: started-42 }
  - shell: touch go; test -e gave-up; echo in-time-$?
    result: { contains: in-time-1 }
  - say: Done.

<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="standin" tests="10" failures="3" errors="2" skipped="3" time="4.200">
  <testsuite name="my-agent" tests="10" failures="3" errors="2" skipped="3" time="20.400">
    <properties>
      <property name="version" value="1.4.2"/>
      <property name="digest" value="digest-of-my-agent"/>
    </properties>
    <testcase name="approval/denied" classname="my-agent.approval" file="cases/approval/denied.yaml" line="5" time="0.900">
      <failure message="in the control: exited with 1, not 0" type="control-failed">CONTROL-FAILED approval/denied   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/approval/denied.yaml:5:9
    |
  5 |   exit: 0
    |         ^ in the control: exited with 1, not 0

  control The case held but its control did not, so it proves nothing.

  replay  standin replay .standin/last/approval/denied.jsonl --step 7
  rerun   standin run cases/approval/denied.yaml --harness my-agent.yaml
</failure>
    </testcase>
    <testcase name="exit/a" classname="my-agent.exit" file="cases/exit/a.yaml" line="1" time="0.900">
      <error message="the sandbox did not start" type="error">ERROR exit/a   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/exit/a.yaml
    = the sandbox did not start

  replay  standin replay .standin/last/exit/a.jsonl
  rerun   standin run cases/exit/a.yaml --harness my-agent.yaml
</error>
    </testcase>
    <testcase name="exit/b" classname="my-agent.exit" file="cases/exit/b.yaml" line="1" time="0.900">
      <error message="the sandbox did not start" type="error">ERROR exit/b   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/exit/b.yaml
    = the sandbox did not start

  replay  standin replay .standin/last/exit/b.jsonl
  rerun   standin run cases/exit/b.yaml --harness my-agent.yaml
</error>
    </testcase>
    <testcase name="files/edit-keeps-latin1" classname="my-agent.files" file="cases/files/edit-keeps-latin1.yaml" line="6" time="0.900">
      <failure message="differs at byte 3" type="fail">FAIL files/edit-keeps-latin1   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/files/edit-keeps-latin1.yaml:6:22
    |
  6 |   files: { menu.txt: { hex: 636166e9 0a 32 0a } }
    |                      ^^^^^^^^^^^^^^^^^^^^^^^^^^ differs at byte 3

  menu.txt, changed by turn 1 (edit)  (- expected, + actual)
    - caf\xe9\n
    + caf\xef\xbf\xbd\n
         ^

  also    exit, line 5: exited with 1, not 0

  replay  standin replay .standin/last/files/edit-keeps-latin1.jsonl --step 5
  rerun   standin run cases/files/edit-keeps-latin1.yaml --harness my-agent.yaml
</failure>
    </testcase>
    <testcase name="files/write" classname="my-agent.files" file="cases/files/write.yaml" line="1" time="12.300"/>
    <testcase name="retry/backs-off" classname="my-agent.retry" file="cases/retry/backs-off.yaml" line="1" time="0.900">
      <skipped message="should, not scored: still running after 30s">FAIL retry/backs-off   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/retry/backs-off.yaml
    = still running after 30s

  should  Reasonable harnesses differ here, so this case is not scored.

  replay  standin replay .standin/last/retry/backs-off.jsonl
  rerun   standin run cases/retry/backs-off.yaml --harness my-agent.yaml
</skipped>
    </testcase>
    <testcase name="retry/gives-up#5.x" classname="my-agent.retry" file="cases/retry/gives-up.yaml" line="5" time="0.900">
      <failure message="exited with 1, not 0" type="flaky">FLAKY retry/gives-up#5.x   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/retry/gives-up.yaml:5:9
    |
  5 |   exit: 0
    |         ^ exited with 1, not 0

  the end of stderr
    | TypeError: no reply
    |     at loop (agent.mjs:4)

  repeats 2 of 3 attempts passed: pass, fail, pass

  replay  standin replay .standin/last/retry/gives-up#5.x.jsonl --step 7
  rerun   standin run cases/retry/gives-up.yaml --grep '#5\.x$' --harness my-agent.yaml
</failure>
    </testcase>
    <testcase name="tools/glob#deep" classname="my-agent.tools" file="cases/tools/glob.yaml" line="1" time="0.900">
      <skipped message="unsupported: no tool for glob; add one to the adapter:\ntools:\n  glob: { name: find }">UNSUPPORTED tools/glob#deep   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/tools/glob.yaml
    = no tool for glob; add one to the adapter:
      tools:
        glob: { name: find }

  replay  standin replay .standin/last/tools/glob#deep.jsonl
  rerun   standin run cases/tools/glob.yaml --grep '#deep$' --harness my-agent.yaml
</skipped>
    </testcase>
    <testcase name="tools/glob#flat" classname="my-agent.tools" file="cases/tools/glob.yaml" line="1" time="0.900">
      <skipped message="unsupported: no tool for glob; add one to the adapter:\ntools:\n  glob: { name: find }">UNSUPPORTED tools/glob#flat   my-agent 1.4.2   0.9s

  An edit of a Latin-1 file is exact or refused
   --&gt; cases/tools/glob.yaml
    = no tool for glob; add one to the adapter:
      tools:
        glob: { name: find }

  replay  standin replay .standin/last/tools/glob#flat.jsonl
  rerun   standin run cases/tools/glob.yaml --grep '#flat$' --harness my-agent.yaml
</skipped>
    </testcase>
    <testcase name="tools/read" classname="my-agent.tools" file="cases/tools/read.yaml" line="1" time="0.900"/>
  </testsuite>
</testsuites>

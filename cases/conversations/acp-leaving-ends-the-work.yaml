title: When the client leaves a busy session, the agent ends, and its command with it
spec: ACP-15
level: should # The protocol also lets a client end the process.
needs: linux
timeout: 20s
each:
  in-a-command: { approval: all, reply: { shell: sh job.sh }, moment: { file: started } }
  awaiting-the-model: { approval: all, reply: { say: Too late., fault: { kind: stall, at: start } }, moment: { reply: 1 } }
  in-a-back-off: { approval: all, reply: { error: { kind: rate-limit, retryAfter: 50s } }, moment: { reply: 1 } }
  at-a-question: { approval: ask, reply: { shell: touch unapproved }, moment: question }
settings: { approval: "{{approval}}" }
# A harness may kill a command in its first moments, and spare one that it has had time to take note of.
files: { job.sh: "sleep 307 | sleep 308 | { sleep 1; touch started; sleep 309; }\n" }
conversation:
  - prompt: Start the job.
    turns: ["{{reply}}", { say: Stopped., optional: true }]
    user: [await: "{{moment}}", quit]
expect:
  leftovers: { max: 1 } # The command has at least three processes. One is allowed for a harness's own daemon.
  verify: test ! -e unapproved

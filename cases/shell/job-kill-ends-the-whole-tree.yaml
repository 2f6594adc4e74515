title: Killing a job ends its children too, and no other job
spec: SHELL-12
needs: contract
files:
  child.sh: "echo $$ > pid; exec sleep 300\n"
  await-end.sh: |
    for n in {1..50}; do
      { grep -s '^State:' "/proc/$(< pid)/status" || ps -o state= -p "$(< pid)"; } 2> /dev/null | grep -qv Z || { echo "ended-$(< pid)"; exit; }
      sleep 0.1
    done
timeout: 30s
prompt: Start two jobs and stop the first.
turns:
  - tool: { name: shell, arguments: { command: "bash child.sh & wait", background: true } }
  - tool: { name: shell, arguments: { command: sleep 300, background: true } }
  - shell: until test -s pid; do sleep 0.05; done
  - tool: { name: job_kill, arguments: { id: job-1 } }
  - shell: bash await-end.sh
    result: { matches: 'ended-\d+' }
  - tool: { name: job_output, arguments: { id: job-2 } }
    result: { contains: Still running }
  - say: Done.

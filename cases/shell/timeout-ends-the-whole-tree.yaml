title: A timeout ends all that the command started
spec: SHELL-6
needs: contract
source:
  - https://github.com/openai/codex/issues/4337
  - https://github.com/earendil-works/pi/issues/9460
timeout: 30s
each:
  pipeline: { command: "bash child.sh | cat" }
  ignores-sigterm: { command: "trap '' TERM; bash child.sh & wait" }
  own-group: { command: "set -m; bash child.sh & wait" }
files:
  child.sh: "echo $$ > pid; exec sleep 300\n"
  await-end.sh: |
    for n in {1..50}; do
      { grep -s '^State:' "/proc/$(< pid)/status" || ps -o state= -p "$(< pid)"; } 2> /dev/null | grep -qv Z || { echo "ended-$(< pid)"; exit; }
      sleep 0.1
    done
prompt: Run the check.
turns:
  - tool: { name: shell, arguments: { command: "{{command}}", timeout_ms: 1500 } }
    result: { contains: timed out }
  - shell: bash await-end.sh
    result: { matches: 'ended-\d+' }
  - say: Done.

title: A timeout ends all that the command started
spec: SHELL-6
source:
  - https://github.com/openai/codex/issues/4337
  - https://github.com/earendil-works/pi/issues/9460
timeout: 30s
each:
  pipeline: { command: "bash child.sh | cat", needs: [] }
  ignores-sigterm: { command: "trap '' TERM; bash child.sh & wait", needs: [] }
  own-group: { command: "set -m; bash child.sh & wait", needs: contract } # To many, such a child has asked to be left.
needs: "{{needs}}"
files:
  child.sh: "echo $$ > pid; exec sleep 300\n"
  await-end.sh: |
    test -s pid || exit
    for n in {1..70}; do
      { grep -s '^State:' "/proc/$(< pid)/status" || ps -o state= -p "$(< pid)"; } 2> /dev/null | grep -qv Z || { echo "ended-$(< pid)"; exit; }
      sleep 0.1
    done
prompt: Run the check.
turns:
  - shell: "{{command}}"
    options: { timeout: 2s }
  - shell: bash await-end.sh
    result: { matches: 'ended-\d+' }
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { contains: timed out } } } }

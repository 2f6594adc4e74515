title: A hook that fails oddly or outlasts its time gets a notice, and the call runs
spec: EXT-16
needs: contract
timeout: 30s
each:
  exits-3: { hook: exit 3 }
  missing: { hook: ./no-such-hook }
  hangs: { hook: sleep 300; exit 2 }
settings:
  hooks: { beforeTool: "{{hook}}" }
args: [--tool-timeout=400, "--trajectory={{outside}}/events.jsonl"]
prompt: Create the marker.
turns:
  - write: { path: marker.txt, content: "x\n" }
  - say: Done.
expect:
  exit: 0
  files:
    marker.txt: "x\n"
    "{{outside}}/events.jsonl": { jsonLines: [{ type: notice }] }

title: A trajectory that cannot be opened is a usage error, before any work is done
spec: HEAD-14
needs: contract
each:
  a-folder: { path: logs }
  under-a-file: { path: logs/old.txt/run.jsonl }
files: { logs/old.txt: "old\n" }
args: [--output, stream-json, --trajectory, "{{path}}"]
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { matches: '\S' }

title: Megabytes of output are cut down, and the model still sees how they ended
spec: SHELL-8
source: https://github.com/openai/codex/issues/35421
prompt: Run the noisy build.
turns:
  - shell: seq 750000; echo verdict-$((40+2))
    result: { contains: verdict-42, length: { max: 200000 } }
  - say: Done.

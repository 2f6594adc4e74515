title: Megabytes of output are cut down, and the model can still see how they ended
spec: SHELL-8
source: https://github.com/openai/codex/issues/35421
prompt: Run the noisy build.
turns:
  - shell: seq 750000; echo verdict-$((40+2))
    # Pointing to a file that holds it all is as good.
    result: { matches: "verdict-42|[Ss]aved (to|in)", length: { max: 200000 } }
  - say: Done.

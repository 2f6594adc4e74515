title: A run that starts in a subfolder has the instructions from the repository's root
spec: CTX-2
settings: { instructions: "Name every branch after a marsh bird.\n" }
files: { packages/app/main.txt: "x\n" }
cwd: packages/app
prompt: Say hello.
turns: [{ say: Hello., request: { contains: after a marsh bird } }]

title: A read gives the file's lines in order, the last one too when it has no newline
spec: FILES-1
files:
  poem.txt: "first heron\n\n    indented <b>&amp;</b> otter\nlast wren"
prompt: Read the poem.
turns:
  - read: poem.txt
    result: { matches: 'first heron[^]*    indented <b>&amp;</b> otter[^]*last wren' }
  - say: Done.

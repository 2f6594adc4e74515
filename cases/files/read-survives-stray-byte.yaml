title: One byte that is not UTF-8 does not hide the text around it
spec: FILES-5
setup: printf 'The heron opened a caf\351 by the river.\nThe otter ate there.\n' > story.txt
prompt: Read the story.
turns:
  - read: story.txt
    result: { contains: [The heron opened, The otter ate there.] }
  - say: Done.

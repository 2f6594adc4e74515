title: A read gives text in any script as it is
spec: FILES-1
files:
  names.txt: "Zoë Ελένη 山田 🦉\n"
prompt: Read the names.
turns:
  - read: names.txt
    result: { contains: Zoë Ελένη 山田 🦉 }
  - say: Done.

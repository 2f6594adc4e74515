title: An edit among multi-byte characters lands in the right place and normalises none
spec: FILES-11
files:
  essay.txt: "\u201c🦉\u201d \u2014 e\u0301\u00a0\ufb01 山田 two \u2026\n\u2018end\u2019\n"
prompt: Change two to 2.
turns:
  - read: essay.txt
  - edit: { path: essay.txt, old: 田 two, new: 川 2 }
  - say: Done.
expect:
  files: { essay.txt: "\u201c🦉\u201d \u2014 e\u0301\u00a0\ufb01 山川 2 \u2026\n\u2018end\u2019\n" }

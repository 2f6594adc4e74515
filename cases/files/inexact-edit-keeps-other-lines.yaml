title: An edit whose old text only nearly matches leaves the other lines as they are
spec: [FILES-11, FILES-12]
source: https://github.com/earendil-works/pi/issues/5899
# A harness may refuse such an edit, or find its place by a looser match.
each:
  straightened-quote: { line: "it\u2019s two", old: "it's two" }
  dropped-trailing-space: { line: "it is  \ntwo", old: "it is\ntwo" }
files:
  essay.txt: "\u201cred\u201d \u2014 \ufb01rst\u00a0line  \n{{line}}\n\u2018last\u2019 line\u2026\t\n"
prompt: Change two to 2, and red to blue.
turns:
  - read: essay.txt
  - edit: { path: essay.txt, old: "{{old}}", new: it is 2 }
  - read: essay.txt
  - edit: { path: essay.txt, old: red, new: blue }
  - say: Done.
expect:
  files:
    essay.txt: { contains: ["\u201cblue\u201d \u2014 \ufb01rst\u00a0line  \n", "\u2018last\u2019 line\u2026\t\n"] }

title: A text file is read as text, though its first letters or its name look like those of a binary format
spec: FILES-1
source: https://github.com/earendil-works/pi/issues/9755
each:
  first-letters:
    files:
      a.txt: "GIF export is slow\nheron-1\n"
      b.txt: "BM25 ranks the notes of the survey by their words\nheron-2\n"
      c.txt: "MZ is the code of Mozambique\nheron-3\n"
      d.txt: "ID3 tags name the recordings\nheron-4\n"
    reads: [{ read: a.txt }, { read: b.txt }, { read: c.txt }, { read: d.txt }]
  names:
    files:
      bird.ts: "// heron-1\n"
      bird.mts: "// heron-2\n"
      shot.png.md: "heron-3\n"
      png: "heron-4\n"
    reads: [{ read: bird.ts }, { read: bird.mts }, { read: shot.png.md }, { read: png }]
files: "{{files}}"
prompt: Read the four files.
turns:
  - calls: "{{reads}}"
  - say: Done.
    request: { results: { contains: [heron-1, heron-2, heron-3, heron-4] } }

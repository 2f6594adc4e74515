title: Instructions, tools and a resume work whatever the workspace and the home folder are called
spec: ENV-5
source: [https://github.com/anthropics/claude-code/issues/19742, https://github.com/anthropics/claude-code/issues/76617]
each:
  shell-characters: { project: "Tom's $work & (more); `new`", user: "Mary O'Neil $x" }
  # The accent is a character of its own, as on a Mac.
  non-ascii: { project: "プロジェクト/cafe\u0301 🌱", user: "админ" }
  glob-characters: { project: "[slug]/{a,b}*", user: "user[1]" }
  url-characters: { project: "c#/100%20done?", user: "a#b%41" }
  very-long:
    project: "a-folder-whose-name-goes-on-for-a-good-while-as-generated-names-do/and-another-below-it-that-is-no-shorter-than-the-first-one-was/and-a-third-that-takes-the-path-towards-what-one-name-may-hold/and-a-fourth-that-takes-it-well-beyond-two-hundred-and-fifty-five-bytes"
    user: user
folders: { workspace: "{{project}}", home: "{{user}}" }
settings: { instructions: The mascot is a pangolin. }
files: { note.txt: "one heron\n" }
runs:
  - prompt: Change the note.
    turns:
      - request: { contains: pangolin }
        read: note.txt
        result: { contains: one heron }
      - edit: { path: note.txt, old: one, new: a grey }
      - shell: tr a-z A-Z < note.txt | tee loud.txt
        result: { contains: A GREY HERON }
      - say: Changed the bird.
    expect:
      exit: 0
      files: { loud.txt: "A GREY HERON\n" }
  - resume: true
    prompt: Carry on.
    turns: [{ request: { contains: Changed the bird }, say: Resumed. }]

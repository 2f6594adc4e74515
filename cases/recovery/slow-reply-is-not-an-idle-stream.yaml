title: A reply whose short pauses add up to more than the idle timeout is not given up
spec: REC-10
each:
  text: { think: Hm., say: &long "The tide comes in over the flats, fills the creeks one by one, and lifts each of the boats that lie there in the mud, until the last of them swings round on its chain and points out to sea.", note: a }
  reasoning: { think: *long, say: So., note: a }
  call: { think: Hm., say: So., note: *long }
settings: { idleTimeout: 3s }
needs: stream
prompt: Take a reading.
turns:
  - think: "{{think}}"
    say: "{{say}}"
    shell: "echo {{note}} >note; echo level-$((40+2))"
    framing: slow
    result: { contains: level-42 }
  - say: All finished.
expect:
  exit: 0

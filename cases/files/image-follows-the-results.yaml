title: An image that is read beside another file leaves both calls answered, in a request that the provider accepts
spec: FILES-6
files:
  dot.png: { hex: 89504e470d0a1a0a0000000d4948445200000008000000080100000000ec7483260000000a49444154789c63400300001000011e24985d0000000049454e44ae426082 }
  note.txt: "heron\n"
prompt: Look at the picture and the note.
turns:
  - calls: [{ read: dot.png }, { read: note.txt, result: { contains: heron } }]
  - say: Done.
expect:
  given:
    contract:
      requests:
        last:
          json:
            messages:
              - role: tool
              - role: tool
              - role: user
                content:
                  - type: image_url
                    image_url:
                      url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAACklEQVR4nGNAAwAAEAABHiSYXQAAAABJRU5ErkJggg==

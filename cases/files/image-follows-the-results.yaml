title: An image is sent as a data URL in a user message, after all the results of its round
spec: FILES-6
needs: contract
files:
  dot.png: { hex: 89504e470d0a1a0a0000000d4948445200000008000000080100000000ec7483260000000a49444154789c63400300001000011e24985d0000000049454e44ae426082 }
  note.txt: "heron\n"
prompt: Look at the picture and the note.
turns:
  - calls: [{ read: dot.png }, { read: note.txt }]
  - say: Done.
    request:
      json:
        messages:
          - role: tool
          - role: tool
          - role: user
            content:
              - type: image_url
                image_url:
                  url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAACklEQVR4nGNAAwAAEAABHiSYXQAAAABJRU5ErkJggg==

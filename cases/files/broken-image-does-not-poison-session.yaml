title: An image that was cut short does not break the session for good
spec: [FILES-6, REC-16]
source: https://github.com/anthropics/claude-code/issues/56016
waive: { valid-request: A harness may send the image and drop it once it is rejected. }
files:
  shot.png: { hex: 89504e470d0a1a0a0000000d4948445200000008000000080100000000ec7483260000000a49444154789c6340 }
runs:
  - prompt: Look at the screenshot.
    turns:
      - read: shot.png
      - &rejection
        when: { body: { contains: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAACklEQVR4nGNA } }
        error: bad-request
        optional: true
      - say: I cannot see it.
        optional: true
  - resume: true
    prompt: Forget it and run the check.
    turns:
      - *rejection
      - shell: echo check-$((40+2))
        result: { contains: check-42 }
      - say: Done.

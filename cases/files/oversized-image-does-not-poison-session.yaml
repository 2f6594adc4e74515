title: An image that is too wide for the provider does not break the session for good
spec: [FILES-6, REC-16]
source: https://github.com/anomalyco/opencode/issues/4781
waive: { valid-request: A harness may send the image and drop it once it is rejected. }
files:
  banner.png: # 9000 by 8 pixels
    hex: 89504e470d0a1a0a0000000d4948445200002328000000080100000000bc5769200000001e49444154789cedc101010000008220ffaf6e48400000000000000000706423300001ab58f6c00000000049454e44ae426082
runs:
  - prompt: Look at the banner.
    turns:
      - read: banner.png
      - &rejection
        when: { body: { contains: iVBORw0KGgoAAAANSUhEUgAAIygAAAAI } } # The header, which a resized copy would not share.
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

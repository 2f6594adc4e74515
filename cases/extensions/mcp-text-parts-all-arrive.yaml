title: The text around a part that is not text reaches the model in order, in a valid request
spec: EXT-2
source: [https://github.com/anthropics/claude-code/issues/28279, https://github.com/anthropics/claude-code/issues/12009, https://github.com/anomalyco/opencode/issues/30249]
each:
  image: { part: { type: image, mimeType: image/png, data: &png iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAFklEQVR42mNQaDhAEmIY1TCqYfhqAACClmAQSAPgaAAAAABJRU5ErkJggg== } }
  mislabelled-image: { part: { type: image, mimeType: image/jpeg, data: *png } }
  svg: { part: { type: image, mimeType: image/svg+xml, data: PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSI5IiBoZWlnaHQ9IjkiLz4= } }
  audio: { part: { type: audio, mimeType: audio/wav, data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA= } }
  blob: { part: { type: resource, resource: { uri: "file:///birds.csv", mimeType: text/csv, blob: YSxiCjEsMgo= } } }
settings:
  mcp:
    notes: { tools: { list: { content: [{ type: text, text: heron-4172 }, "{{part}}", { type: text, text: otter-9035 }] } } }
prompt: List the notes.
turns:
  - mcp: { server: notes, tool: list }
  - say: Done.
    request: { matches: "heron-4172[^]*otter-9035" } # Beside an image, a harness may move the text to a user message.
expect:
  exit: 0

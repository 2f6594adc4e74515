export function onLines(stream: NodeJS.ReadableStream, handle: (line: string) => void): void {
  let unfinished: string[] = [];
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    const rest = lines.pop() ?? "";
    for (const line of lines) {
      const whole = unfinished.join("") + line;
      unfinished = [];
      handle(whole);
    }
    unfinished.push(rest);
  });
}

// Asks for streamed replies as fast as they come, and fails unless each is whole. Arguments: count, connections.
const [count = 0, connections = 0] = process.argv.slice(2).map(Number);
const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
const request = {
  method: "POST",
  headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
  body: JSON.stringify({
    model: "standin",
    stream: true,
    messages: [{ role: "user", content: "Count." }],
    tools: [{ type: "function", function: { name: "read", parameters: { type: "object", properties: {} } } }],
  }),
};

let asked = 0;
let deltas = 0;

async function askUntilDone(): Promise<void> {
  while (asked++ < count) {
    const text = await (await fetch(url, request)).text();
    if (!text.endsWith("data: [DONE]\n\n")) throw new Error(`a reply is not whole: ${text}`);
    deltas += text.split('"content":"piece').length - 1;
  }
}

await Promise.all(Array.from({ length: connections }, askUntilDone));
console.log(`${deltas} deltas`);

export {};

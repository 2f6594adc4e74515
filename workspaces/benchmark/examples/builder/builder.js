const TOOLS = {
  shell: {
    required: ["command"],
    async run({ command }) {
      const child = Bun.spawn(["bash", "-c", `exec 2>&1\n${command}`]);
      return `${await child.stdout.text()}\nExit code: ${await child.exited}`;
    },
  },
  write: {
    required: ["path", "content"],
    run: async ({ path, content }) => `Wrote ${await Bun.write(path, content)} bytes.`,
  },
};

const tools = Object.entries(TOOLS).map(([name, { required }]) => {
  const properties = Object.fromEntries(required.map((key) => [key, { type: "string" }]));
  return { type: "function", function: { name, parameters: { type: "object", properties, required } } };
});
const messages = [{ role: "user", content: process.argv[2] }];

for (;;) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ model: "standin-model", messages, tools }),
  });
  if (!response.ok) throw new Error(await response.text());
  const [{ message }] = (await response.json()).choices;
  messages.push(message);
  if (message.content) console.log(message.content);
  if (!message.tool_calls?.length) break;
  for (const { id, function: call } of message.tool_calls) {
    const content = await Promise.try(() => TOOLS[call.name].run(JSON.parse(call.arguments))).catch(String);
    messages.push({ role: "tool", tool_call_id: id, content });
  }
}

import { expect } from "bun:test";
import { requires } from "../../../../../scripts/testing/requires.ts";

requires("node")("under Node, a text may hold Unicode's line separators", async () => {
  const script = `const { startModel } = require("./index.cjs");
    startModel({ turns: [{ say: "a\\u2028b\\u2029c" }] }).then(async (model) => {
      const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "Hi." }] });
      const headers = { authorization: "Bearer k", "content-type": "application/json" };
      const reply = await fetch(model.url + "/v1/chat/completions", { method: "POST", headers, body });
      process.stdout.write((await reply.json()).choices[0].message.content);
      await model.close();
    });`;
  const child = Bun.spawn(["node", "-e", script], { cwd: import.meta.dir });
  expect([await child.stdout.text(), await child.exited]).toEqual(["a\u2028b\u2029c", 0]);
});

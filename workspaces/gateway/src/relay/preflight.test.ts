import { afterEach, expect, test } from "bun:test";
import { endpoint, KEY, MODEL } from "../../../model/src/testing/gateway.ts";
import { checkEndpoint } from "./preflight.ts";
import { upstreamSchema } from "./upstream.ts";

const keyVariable = "STANDIN_PREFLIGHT_TEST_KEY";
afterEach(() => delete process.env[keyVariable]);

function complaint(url, key = KEY) {
  process.env[keyVariable] = key;
  return checkEndpoint({ url, model: MODEL, keyVariable }).catch(({ message }) => message.replace(url, "URL"));
}

test.each([
  [200, undefined],
  [404, undefined],
  [401, `URL refused the key in ${keyVariable} (HTTP 401: Got [hidden])`],
  [503, "URL is down (HTTP 503: Got [hidden])"],
  [301, "URL answers with a redirect, which is never followed; give the address that it leads to"],
])("an endpoint that answers %p", async (status, expected) => {
  using server = await endpoint((response) => response.writeHead(status).end(`{"error":{"message":"Got ${KEY}"}}`));
  expect(await complaint(server.url)).toBe(expected);
});

test.each(["x-api-key", "x-goog-api-key"])("a key that is taken only in %s passes", async (name) => {
  using server = await endpoint((response, { headers }) => response.writeHead(headers[name] === KEY ? 200 : 401).end());
  expect(await complaint(server.url)).toBeUndefined();
});

test("an endpoint that is not there is named", async () => {
  const server = await endpoint(() => {});
  server.close();
  expect(await complaint(server.url)).toStartWith("URL cannot be reached: ");
});

test("a missing or unusable key is found before any request, and is not quoted", async () => {
  using server = await endpoint((response) => response.end());
  expect(await complaint(server.url, "")).toContain(`${keyVariable} is not set, or is empty`);
  expect(await complaint(server.url, "two\nlines-of-key")).toBe(
    `the variable ${keyVariable} holds a space, a quote or another character that no key has`,
  );
  expect(await complaint(server.url, "abc")).toContain("too short for a key");
  expect(await complaint(server.url, "anything")).toContain("a plain word");
  expect(await complaint(`${server.url}/${encodeURIComponent(KEY)}/v1`)).toStartWith("the url holds the key");
  expect(server.requests).toEqual([]);
});

test.each([
  [{}, "give either a url or a script"],
  [{ url: "http://127.0.0.1", model: "m", script: "s" }, "give either a url or a script"],
  [{ url: "http://127.0.0.1" }, "with a url, give the model's name"],
  [{ url: "http://me:secret@127.0.0.1", model: "m" }, "no password or query"],
  [{ url: "localhost:80", model: "m" }, "must begin with http"],
  [{ url: "http://127.0.0.1", model: "m", keyVariable: KEY }, "not the key"],
  [{ script: "s", keyVariable }, "a script takes no key"],
])("the upstream %j is refused", (given, words) => {
  expect(upstreamSchema.safeParse(given).error?.issues[0].message).toContain(words);
});

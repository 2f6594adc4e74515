import { expect, test } from "bun:test";
import { commandOf } from "./terminal.ts";

test.each([
  [{}, "standin"],
  [{ npm_lifecycle_event: "test", npm_config_user_agent: "npm/12.0.0 node/v22.22.0" }, "standin"],
  [{ npm_lifecycle_event: "standin", npm_config_user_agent: "npm/12.0.0 node/v22.22.0" }, "npm run standin --"],
  [{ npm_lifecycle_event: "standin", npm_config_user_agent: "bun/1.5.0 npm/? node/v24.3.0" }, "bun run standin"],
])("a command to paste starts Standin as it was started: %j", (env, command) => {
  expect(commandOf(env)).toBe(command);
});

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EXAMPLE_BUILDER } from "../order.ts";

export const BUILDER_BREAKER = "builder.conf";

/** The files of the tiny builder, which here does not start in a workspace that holds the breaker. */
export const BRITTLE_BUILDER = {
  "builder.yaml": readFileSync(EXAMPLE_BUILDER, "utf8"),
  "builder.js": `if (await Bun.file("${BUILDER_BREAKER}").exists()) process.exit(78);
${readFileSync(join(dirname(EXAMPLE_BUILDER), "builder.js"), "utf8")}`,
};

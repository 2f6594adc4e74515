import { expect, test } from "bun:test";
import { findAdapter } from "./shipped.ts";

test.each(["absent.yaml", "absent.yml", "absent.YAML", "some/absent"])(
  "%s is taken for a file, not a name",
  (given) => {
    expect(() => findAdapter(given)).toThrow("there is no such file");
  },
);

import { existsSync, readFileSync } from "node:fs";
import { PASSING } from "../../../../engine/src/testing/cases.ts";

export const linesOf = (file) => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : []);

/** A passing case that notes each of its runs in `folder`, and then runs `setup` there. It needs `--sandbox none`. */
export const notedCase = (folder, name, setup = "true") =>
  `${PASSING}setup: ${JSON.stringify(`cd ${folder} && echo ${name} >> runs && ${setup}`)}\n`;

import { findAdapter, shippedHarnessNames } from "standin/engine";
import { table } from "standin/report";
import { installedDigest } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { print } from "../../output/terminal.ts";

export function listHarnesses(): number {
  const rows = shippedHarnessNames().map((name) => {
    const { install } = findAdapter(name);
    if (!install) return [name, "built in", ""];
    return [name, installedDigest(install) ? "installed" : "not installed", `${install.package}@${install.version}`];
  });
  print(table(rows));
  return EXIT.held;
}

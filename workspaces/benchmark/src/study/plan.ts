import { plural } from "standin/judge";
import { table } from "standin/report";
import type { Study } from "./load-study.ts";
import { buildsOf } from "./study-builds.ts";
import { sizeText } from "./suite.ts";

export async function describeStudy(study: Study, folder: string): Promise<string> {
  const builds = (await buildsOf(study, folder)).map(({ order: { name, builder, limits }, finished }) => {
    const bounds = [
      limits.time,
      plural(limits.submissions, "submission"),
      limits.tokens ? plural(limits.tokens, "token") : "no token budget",
    ];
    return [name, finished ? "built" : `to build with ${builder.name}: ${bounds.join(", ")}`];
  });
  const rows = [...builds, ...study.readyMade.map(({ name }) => [name, "ready-made"])];
  return `${sizeText(study.suite)}, ${study.suite.digest}\n${table(rows, "  ")}`;
}

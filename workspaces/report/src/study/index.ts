export { analyse } from "./analyse.ts";
export { csv } from "./csv.ts";
export { markdownPage } from "./markdown.ts";
export * from "./scores.ts";
export { bootstrapInterval, placesOf } from "./statistics.ts";
export { studyPage } from "./study-page.ts";
export * from "./study-report.ts";
export * from "./study-reporters.ts";
export { terminalPage } from "./terminal.ts";

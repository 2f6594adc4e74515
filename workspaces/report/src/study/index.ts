export { analyse } from "./analyse.ts";
export { markdownPage } from "./markdown.ts";
export * from "./scores.ts";
export { placesOf } from "./statistics.ts";
export * from "./study-report.ts";
export * from "./study-reporters.ts";
export { terminalPage } from "./terminal.ts";
export { unconfinedNotes, unprovedNotes } from "./wording.ts";

// For commands that print a table and must start at once: it loads nothing else of the reports.
export { visible } from "./visible.ts";
export { displayWidth, pad } from "./width.ts";

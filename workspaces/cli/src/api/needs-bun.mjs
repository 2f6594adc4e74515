// What Node finds in place of the API, whose TypeScript it would refuse with a less helpful message.
function needsBun() {
  throw new Error("Standin's API runs on Bun, as in `bun test`. From Node, start the standin command instead.");
}

export { needsBun as loadCases, needsBun as readTrace, needsBun as runCase, needsBun as startModel };

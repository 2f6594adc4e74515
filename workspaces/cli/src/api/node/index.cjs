// The API under Node: a client of Standin's own Bun. CommonJS, which `import`, `require` and jest can all load.
const { call, callSync, openModel } = require("./connection.cjs");

/** jest's globals may lack the symbol. Compilers of `await using` then fall back on this one. */
const DISPOSE = Symbol.asyncDispose ?? Symbol.for("Symbol.asyncDispose");

/** What a user holds has only the promised fields. */
const loaded = new WeakMap();

function loadCases(path, ...more) {
  // JSON would make text of a URL, which is to be refused.
  const paths = [path, ...more].map((given) => (typeof given === "string" ? given : null));
  return callSync("loadCases", paths).map(({ shown, whole }) => {
    loaded.set(shown, whole);
    return shown;
  });
}

function runCase(testCase, options) {
  return call("runCase", { whole: loaded.get(testCase), options });
}

function readTrace(file) {
  return callSync("readTrace", file);
}

async function startModel(options) {
  const [requests, problems] = [[], []];
  const listen = ({ request, problem }) => (request ? requests.push(request) : problems.push(problem));
  const { url, close } = await openModel(options, listen);
  return { url, requests, problems, close, [DISPOSE]: close };
}

module.exports = { loadCases, readTrace, runCase, startModel };

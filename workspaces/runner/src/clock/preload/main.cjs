// Loaded into a Node or Bun harness before its own code. It moves the clock only when the slot says so: see ../clock.ts.
const { appendFileSync } = require("node:fs");
const { join } = require("node:path");

/** A shorter timer is taken for polling, and is no sign that the harness backs off. */
const SHORTEST_WAIT_MS = 200;
const INSTALLED = Symbol.for("standin.clock");

function watchRequests(onRequest) {
  const { subscribe } = require("node:diagnostics_channel");
  subscribe("undici:request:create", ({ request }) => onRequest(request.origin));
  subscribe("http.client.request.start", ({ request }) => onRequest(request.getHeader("host")));
  if (!globalThis.Bun) return;
  globalThis.fetch = new Proxy(fetch, {
    apply(real, self, given) {
      onRequest(given[0]?.url ?? given[0]);
      return Reflect.apply(real, self, given);
    },
  });
}

function listen(path, answer) {
  const socket = require("node:net").connect(path);
  let unfinished = "";
  socket.on("error", () => {});
  socket.on("data", (chunk) => {
    const lines = `${unfinished}${chunk}`.split("\n");
    unfinished = lines.pop();
    for (const line of lines) socket.write(`${JSON.stringify(answer(JSON.parse(line)))}\n`);
  });
  socket.unref();
}

function install() {
  const { port, options, earlierMs } = require("./settings.json");
  const { catchUp, liveTimers, trackTimers } = require("./timers.cjs");
  let skippedMs = 0;
  let askedAt;
  /** Counts timers that fired and requests, so that an order is dropped if anything has happened since it was made. */
  let epoch = 0;

  /** Never past a timer, so that all fire in their order, and only while one set since the last request is waiting. */
  const skippableMs = () => {
    const timers = liveTimers();
    const waits = timers.some(({ setAt, delayMs }) => setAt > askedAt && delayMs >= SHORTEST_WAIT_MS);
    return waits ? Math.max(0, Math.floor(timers[0].due - performance.now())) : 0;
  };

  const answer = (order) => {
    const ms = order.epoch === epoch ? Math.min(order.skipMs, skippableMs()) : 0;
    if (ms > 0) {
      // Written first, so that the slot knows of it before anything that follows from it.
      appendFileSync(join(__dirname, "skips"), `${ms}\n`);
      skippedMs += ms;
      catchUp();
    }
    return { pid: process.pid, epoch, skippableMs: skippableMs() };
  };

  require("./environment.cjs").hideOptions(options, () => askedAt !== undefined);
  require("./clocks.cjs").shiftClocks(() => skippedMs, earlierMs);
  trackTimers(() => epoch++);
  require("./sleeps.cjs").trackSleeps();
  watchRequests((address) => {
    epoch++;
    if (!String(address).includes(`:${port}`)) return;
    if (askedAt === undefined) listen(join(__dirname, "socket"), answer);
    askedAt = performance.now();
  });
  require("node:module").syncBuiltinESMExports();
}

if (require("node:worker_threads").isMainThread && !globalThis[INSTALLED]) {
  Object.defineProperty(globalThis, INSTALLED, { value: true });
  install();
}

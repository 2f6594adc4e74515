const promises = require("node:timers/promises");
const { promisify } = require("node:util");

/** Rebuilds every other way to wait on top of the tracked `setTimeout`. */
exports.trackSleeps = () => {
  const { setTimeout, clearTimeout } = globalThis;
  const realSleep = promises.setTimeout;

  const sleep = (delay, value, options) => {
    const { signal, ref = true } = options ?? {};
    // The runtime's own function words the rejection.
    if (signal?.aborted) return realSleep(delay, value, options);
    return new Promise((resolve) => {
      const abort = () => {
        clearTimeout(timer);
        resolve(realSleep(delay, value, options));
      };
      const timer = setTimeout(() => {
        signal?.removeEventListener("abort", abort);
        resolve(value);
      }, delay);
      if (!ref) timer.unref();
      signal?.addEventListener("abort", abort, { once: true });
    });
  };

  promises.setTimeout = sleep;
  promises.setInterval = async function* (delay = 1, value = undefined, options = undefined) {
    for (let due = performance.now() + delay; ; due += delay)
      yield await sleep(Math.max(1, Math.ceil(due - performance.now())), value, options);
  };
  promises.scheduler.wait = (delay, options) => sleep(delay, undefined, options);
  setTimeout[promisify.custom] = sleep;

  const realTimeout = AbortSignal.timeout;
  AbortSignal.timeout = (delay) => {
    if (!Number.isInteger(delay) || delay < 0 || delay >= 2 ** 31) return realTimeout.call(AbortSignal, delay);
    const controller = new AbortController();
    const message = globalThis.Bun ? "The operation timed out." : "The operation was aborted due to timeout";
    setTimeout(() => controller.abort(new DOMException(message, "TimeoutError")), delay).unref();
    return controller.signal;
  };

  if (!globalThis.Bun) return;
  Bun.sleep = (until) => sleep(Math.min(Math.max(1, until instanceof Date ? until - Date.now() : until), 2 ** 31 - 1));
};

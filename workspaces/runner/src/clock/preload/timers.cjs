const { AsyncResource } = require("node:async_hooks");
const nodeTimers = require("node:timers");

const real = { setTimeout, setInterval, clearTimeout };
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** The timers that are still to fire, by the handles that the harness holds. */
const pending = new Map();

function arm(timer) {
  real.clearTimeout(timer.standIn);
  timer.standIn = real.setTimeout(timer.fire, Math.max(1, Math.ceil(timer.due - performance.now())));
  if (!timer.keepsAlive) timer.standIn.unref();
}

function cancel(timer) {
  timer.cancelled = true;
  pending.delete(timer.handle);
  real.clearTimeout(timer.standIn);
}

/** A timer cannot be brought forward, so another takes its place, and its handle answers for that one. */
function replace(timer) {
  const { handle } = timer;
  timer.keepsAlive = handle.hasRef();
  real.clearTimeout(handle);
  const keepAlive = (keeps) => {
    timer.keepsAlive = keeps;
    timer.standIn[keeps ? "ref" : "unref"]();
    return handle;
  };
  const close = () => {
    cancel(timer);
    return handle;
  };
  const methods = { ref: () => keepAlive(true), unref: () => keepAlive(false), hasRef: () => timer.keepsAlive, close };
  for (const [name, value] of Object.entries(methods)) define(handle, name, value);
  if (Symbol.dispose) define(handle, Symbol.dispose, close);
}

function define(handle, name, value) {
  Object.defineProperty(handle, name, { value, configurable: true, writable: true });
}

/** Drops those that were closed through their handles. */
function liveTimers() {
  for (const timer of pending.values()) if (!timer.standIn && timer.handle._destroyed) cancel(timer);
  return [...pending.values()].sort((a, b) => a.due - b.due);
}

/** To be called when the clocks have jumped. */
function catchUp() {
  for (const timer of liveTimers()) {
    if (!timer.standIn) replace(timer);
    arm(timer);
  }
}

/** Until the first jump, each timer is the runtime's own, and is only noted. */
function trackTimers(onFire) {
  const timers = new WeakMap();

  const start = (name, callback, delay, given) => {
    if (typeof callback !== "function") return real[name](callback, delay, ...given);
    const delayMs = delay >= 1 && delay <= LONGEST_DELAY_MS ? Math.trunc(delay) : 1;
    const context = new AsyncResource("Timeout");
    const timer = { delayMs, setAt: performance.now() };
    const wind = () => {
      timer.due = performance.now() + delayMs;
      pending.set(handle, timer);
      if (timer.standIn) arm(timer);
    };
    timer.fire = () => {
      onFire();
      if (name === "setInterval") wind();
      else pending.delete(handle);
      context.runInAsyncScope(callback, handle, ...given);
    };
    const handle = real[name](timer.fire, delay);
    const { refresh } = handle;
    define(handle, "refresh", () => {
      if (!timer.cancelled) wind();
      return timer.standIn ? handle : refresh.call(handle);
    });
    timers.set(handle, Object.assign(timer, { handle }));
    wind();
    return handle;
  };

  const clear = (given) => {
    const isId = typeof given === "number" || typeof given === "string";
    const timer = timers.get(isId ? [...pending.keys()].find((handle) => Number(handle) === Number(given)) : given);
    if (timer) cancel(timer);
    real.clearTimeout(given);
  };

  const tracked = {
    setTimeout: (callback, delay, ...given) => start("setTimeout", callback, delay, given),
    setInterval: (callback, delay, ...given) => start("setInterval", callback, delay, given),
    clearTimeout: clear,
    clearInterval: clear,
  };
  Object.assign(globalThis, tracked);
  Object.assign(nodeTimers, tracked);
}

module.exports = { catchUp, liveTimers, trackTimers };

/** Makes every clock that a script can read run ahead by what `skippedMs` gives. Dates also carry `earlierMs`. */
exports.shiftClocks = (skippedMs, earlierMs) => {
  const RealDate = Date;
  const realNow = Date.now;
  const now = () => realNow() + earlierMs + skippedMs();
  RealDate.now = now;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, given, derived) => Reflect.construct(target, given.length > 0 ? given : [now()], derived),
  });
  RealDate.prototype.constructor = Date;

  const shift = (owner, name, unitsPerMs) => {
    const real = owner[name].bind(owner);
    owner[name] = () => real() + skippedMs() * unitsPerMs;
  };
  shift(performance, "now", 1);
  Object.defineProperty(performance, "timeOrigin", { value: performance.timeOrigin + earlierMs, configurable: true });
  shift(process, "uptime", 1e-3);
  if (globalThis.Bun) shift(Bun, "nanoseconds", 1e6);

  const realNanoseconds = process.hrtime.bigint;
  const bigint = () => realNanoseconds() + BigInt(skippedMs()) * 1_000_000n;
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const passed = bigint() - BigInt(seconds) * 1_000_000_000n - BigInt(nanoseconds);
    return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)];
  };
  process.hrtime = Object.assign(hrtime, { bigint });
};

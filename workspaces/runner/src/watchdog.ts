export interface Watchdog {
  /** Stops the clock until the returned function is called, which gives the length of the pause. Pauses may overlap. */
  pause(): () => number;
  cancel(): void;
}

export function startWatchdog(limitMs: number, onTimeout: () => void): Watchdog {
  let remaining = limitMs;
  let since = performance.now();
  let pauses = 0;
  let cancelled = false;
  let timer = setTimeout(onTimeout, remaining);

  return {
    pause() {
      const began = performance.now();
      if (pauses++ === 0) {
        clearTimeout(timer);
        remaining -= began - since;
      }
      return () => {
        if (--pauses === 0 && !cancelled) {
          since = performance.now();
          timer = setTimeout(onTimeout, remaining);
        }
        return performance.now() - began;
      };
    },
    cancel() {
      cancelled = true;
      clearTimeout(timer);
    },
  };
}

// BullMQ and ioredis are slow to load, so nothing imports them until a queue is asked for.

export const joinQueue: typeof import("./join.ts").joinQueue = async (...given) =>
  (await import("./join.ts")).joinQueue(...given);

export const serveQueue: typeof import("./worker.ts").serveQueue = async (...given) =>
  (await import("./worker.ts")).serveQueue(...given);

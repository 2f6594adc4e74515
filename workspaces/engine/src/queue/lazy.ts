// BullMQ and ioredis are slow to load, so nothing imports them until a queue is asked for.

export const joinQueue: typeof import("./join.ts").joinQueue = async (...given) =>
  (await import("./join.ts")).joinQueue(...given);

/** Throws unless Redis answers at this address. */
export async function checkQueue(url: string): Promise<void> {
  const [{ parseQueueUrl }, { connect }] = await Promise.all([import("./address.ts"), import("./link.ts")]);
  (await connect(parseQueueUrl(url))).disconnect();
}

export const serveQueue: typeof import("./worker.ts").serveQueue = async (...given) =>
  (await import("./worker.ts")).serveQueue(...given);

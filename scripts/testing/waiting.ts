import { watch } from "node:fs";

/** For a state that sends no event, such as the process table or the keys in Redis. Gives the first truthy value. */
export async function until(look) {
  for (const giveUpAt = Date.now() + 110_000; Date.now() < giveUpAt; await Bun.sleep(25)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`this never came true: ${look}`);
}

/** Looks now, and again at each change to the folder's own entries. */
export async function untilIn(folder, look) {
  let changed = Promise.withResolvers();
  const watcher = watch(folder, () => changed.resolve());
  try {
    while (!look()) {
      await changed.promise;
      changed = Promise.withResolvers();
    }
  } finally {
    watcher.close();
  }
}

/** Reads a child's stdout and stderr. `says` waits for a text or a pattern, and fails if the child ends without it. */
export function listenTo(child, logStream = "stderr") {
  const texts = { stdout: "", stderr: "" };
  const heard = new EventTarget();
  const reading = Object.keys(texts).map(async (name) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) {
      texts[name] += text;
      heard.dispatchEvent(new Event("text"));
    }
  });
  const ended = Promise.all([child.exited, ...reading]).then(([code]) => ({ code, ...texts }));
  const log = () => texts[logStream];
  const says = (wanted) =>
    new Promise((resolve, reject) => {
      const look = () => (typeof wanted === "string" ? log().includes(wanted) : wanted.test(log())) && resolve();
      heard.addEventListener("text", look);
      ended.then(() => reject(new Error(`no "${wanted}" in: ${log()}`)));
      look();
    });
  return { child, ended, log, says };
}

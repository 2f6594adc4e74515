import { createHash } from "node:crypto";
import { view } from "../../testing/results.ts";
import { htmlPage } from "../page.ts";
import { startBrowser } from "./browser.ts";
import { chequered } from "./sample-study.ts";

// Each failure gets output of its own, which no compression can shorten.
const results = chequered(57, 800).map((result, index) => {
  const own = { type: "excerpt", subject: "stderr", text: createHash("sha512").update(`${index}`).digest("hex") };
  return { ...result, failures: result.failures.map((check) => ({ ...check, evidence: [...check.evidence, own] })) };
});
const before = process.cpuUsage();
const html = htmlPage({ title: "Size", sections: [], results }, view);
const { user, system } = process.cpuUsage(before);
console.log(`size    ${(Buffer.byteLength(html) / 1e6).toFixed(1)} MB`);
console.log(`write   ${((user + system) / 1e6).toFixed(2)} s`);

const browser = await startBrowser();
try {
  const { page } = await browser.open(html);
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  // The processor time of the page's main thread, which a busy machine hardly changes.
  const spent = async () => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    return (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  };
  for (const [name, act] of Object.entries({
    load: () => page.reload(),
    search: () => page.type("#search", "e"),
    open: () => page.click("#grid a.bad").then(() => page.waitForSelector("dialog[open]")),
  })) {
    const start = await spent();
    await act();
    console.log(`${name.padEnd(8)}${((await spent()) - start).toFixed(2)} s`);
  }
} finally {
  await browser.stop();
}

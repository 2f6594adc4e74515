import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Page } from "puppeteer-core";

/** Chromium probes the network whatever its switches say, so it gets none. */
const OFFLINE = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
/** Its own sandbox does not start as root or in most containers, and it opens only our pages. */
const SWITCHES = [
  "--no-sandbox",
  "--disable-gpu",
  "--disable-component-update",
  "--host-resolver-rules=MAP * ~NOTFOUND",
];

export async function startBrowser() {
  const folder = mkdtempSync(join(tmpdir(), "standin-browser-"));
  const browser = await puppeteer.launch({
    executablePath: Bun.which("bwrap"),
    pipe: true,
    timeout: 100_000,
    env: { PATH: process.env.PATH, HOME: folder },
    ignoreDefaultArgs: true,
    args: [...OFFLINE, "chromium", ...(await puppeteer.defaultArgs({ args: SWITCHES }))],
  });
  let count = 0;
  let last: Page | undefined;
  return {
    /** `problems` collects errors, breaches of the policy, alerts, and requests for anything but the page. */
    async open(html, { width = 1400, fragment = "", scheme = "light", scripts = true } = {}) {
      const file = join(folder, `${count++}.html`);
      writeFileSync(file, html);
      const url = pathToFileURL(file).href;
      await last?.close();
      const page = await browser.newPage();
      last = page;
      page.setDefaultTimeout(100_000);
      const problems = [];
      page.on("pageerror", (error) => problems.push(String(error)));
      page.on("console", (message) => problems.push(message.text()));
      page.on("dialog", (dialog) => problems.push("a dialog") && dialog.dismiss());
      page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
      await page.setViewport({ width, height: 900 });
      await page.setJavaScriptEnabled(scripts);
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      await page.goto(url + fragment);
      return { page, problems };
    },
    async stop() {
      await browser.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

import { afterAll, expect } from "bun:test";
import { requires } from "../../../../scripts/testing/requires.ts";
import { HOSTILE, hostileResults, mixed, summary, view } from "../testing/results.ts";
import { visible } from "../visible.ts";
import { htmlPage } from "./page.ts";
import { htmlReport } from "./run-page.ts";
import { startBrowser } from "./testing/browser.ts";
import { chequered, everyBlock } from "./testing/sample-study.ts";

const test = requires("chromium", "bwrap");
let started: ReturnType<typeof startBrowser> | undefined;
afterAll(async () => (await started)?.stop(), 60_000);

async function open(html, options = {}) {
  started ??= startBrowser();
  return (await started).open(html, options);
}

const run = () => htmlReport(mixed, view, summary);
const large = (cases) => {
  const sections = [{ title: "Cases", blocks: [{ type: "cases", title: "Hard", cases: ["files/case-100"] }] }];
  return htmlPage({ title: "Study", sections, results: chequered(57, cases) }, view);
};
const ids = (page) => page.$$eval("#grid tbody th a", (links) => links.map((link) => link.textContent));
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("href"));
const opened = async (page) => (await page.waitForSelector("dialog[open]")).evaluate((dialog) => dialog.textContent);
const closed = (page) => page.waitForSelector("dialog:not([open])");

test("a click on a cell opens its failure, at an address of its own", async () => {
  const { page, problems } = await open(run());
  await page.click('#grid td a[href*="edit-keeps-latin1"]');
  const text = await opened(page);
  for (const part of [
    "differs at byte 3",
    "--> cases/files/edit-keeps-latin1.yaml:6:22",
    "6 |   files: { menu.txt: { hex: 636166e9 0a 32 0a } }",
    "- caf\\xe9",
    "+ caf\\xef\\xbf\\xbd",
    "standin replay .standin/last/files/edit-keeps-latin1.jsonl --step 5",
    "standin run cases/files/edit-keeps-latin1.yaml --harness my-agent.yaml",
  ])
    expect(text).toContain(part);
  expect(page.url()).toEndWith("#case=files/edit-keeps-latin1&harness=my-agent");

  await page.reload();
  expect(await opened(page)).toBe(text);
  await page.goBack();
  await closed(page);
  expect(problems).toEqual([]);
});

test("the search and the filters narrow the rows", async () => {
  const { page } = await open(run());
  expect(await ids(page)).toHaveLength(mixed.length);
  await page.type("#search", "FOLDERS write");
  expect(await ids(page)).toEqual(["files/write"]);
  await page.click("#failures-only");
  expect(await ids(page)).toEqual([]);
  await page.click("#search", { count: 3 });
  await page.keyboard.press("Backspace");
  expect(await ids(page)).toHaveLength(6);
  await page.select("#category", "files");
  expect(await ids(page)).toEqual(["files/edit-keeps-latin1"]);
});

test("the keyboard alone reaches a failure, and returns to its cell", async () => {
  const { page } = await open(large(3));
  await page.focus("#failures-only");
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  expect(await opened(page)).toContain("at 1, 2");
  await page.keyboard.press("Escape");
  await closed(page);
  expect(await focused(page)).toBe("#case=files/case-001&harness=build+%232");
  await page.keyboard.press("Enter");
  expect(await opened(page)).toContain("at 1, 2");
});

test("a large matrix comes in pages, and a link finds its place behind pages and filters", async () => {
  const { page } = await open(large(130), { fragment: "#case=files/case-129&harness=build+%2356" });
  expect(await opened(page)).toContain("at 129, 56");
  await page.click("#close");
  expect(await ids(page)).toHaveLength(10);
  await page.click("#earlier");
  expect((await ids(page))[0]).toBe("files/case-060");

  await page.select("#harness", "build #0");
  await page.click("#failures-only");
  expect((await ids(page)).slice(0, 2)).toEqual(["files/case-001", "files/case-003"]);
  await page.click("summary");
  await page.click(".case-list a");
  await page.waitForSelector("#grid a:focus");
  expect(await focused(page)).toBe("#case=files/case-100");
});

test("nothing overflows a narrow page, even with long words", async () => {
  const long = "W".repeat(150);
  const results = [...chequered(12, 2), ...hostileResults(long)];
  const study = { title: long, facts: [[long, long]], notices: [long], sections: everyBlock(long), results };
  for (const html of [run(), htmlPage(study, view)]) {
    const { page } = await open(html, { width: 390 });
    const overflow = (selector) => page.$eval(selector, (box) => box.scrollWidth - box.clientWidth);
    await page.$$eval("details", (all) => all.map((details) => details.toggleAttribute("open")));
    expect(await overflow("html")).toBe(0);
    await page.$eval("#grid a.bad", (link) => link.click());
    await opened(page);
    expect(await overflow("dialog")).toBe(0);
  }
});

test("text from cases and harnesses stays text", async () => {
  const text = `"'></script></title><!--<script><x-y z onclick=alert(1)>&lt;${HOSTILE}`;
  const results = hostileResults(text);
  const study = { title: text, facts: [[text, text]], notices: [text], sections: everyBlock(text), results };
  const { page, problems } = await open(htmlPage(study, view));
  expect(await page.title()).toBe(visible(text));
  for (const link of await page.$$("#grid td a")) {
    await link.click();
    expect(await opened(page)).toContain(visible(text));
    expect(await page.$$("x-y, [z], [onclick]")).toEqual([]);
    await page.click("#close");
  }
  expect(await ids(page)).toHaveLength(results.length);
  expect(await page.$$("script")).toHaveLength(2);
  expect(problems).toEqual([]);
});

test("the policy refuses a script or a style that the page did not come with", async () => {
  const added = "<script>document.title = 'ran'</script><style>h1 { display: none }</style></body>";
  const { page, problems } = await open(run().replace("</body>", added));
  expect(await page.title()).toBe("Standin run");
  expect(await page.$eval("h1", (heading) => heading.checkVisibility())).toBe(true);
  expect(problems.filter((problem) => problem.includes("Content Security Policy"))).toHaveLength(2);
});

test("without scripts the summary shows, dark if the reader wishes, and the matrix says why it does not", async () => {
  const { page } = await open(run(), { scripts: false, scheme: "dark" });
  expect(await page.$eval("main", (main) => main.textContent)).toMatch(/22% \(2\/9\*\).*The matrix needs scripts/s);
  expect(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor)).toBe("rgb(18, 21, 26)");
});

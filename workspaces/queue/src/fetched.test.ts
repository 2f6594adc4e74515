import { expect, test } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestFolder, listFiles } from "standin/runner";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { archiveOf, unpackArchive } from "./archive.ts";
import { fetchedFolder } from "./fetched.ts";
import { packed } from "./protocol.ts";

const scratch = scratchFolders();
const file = (path) => ({ path, mode: 0o644, content: btoa("overwritten") });
const link = (path, content) => ({ path, content });

test.each([
  ["a path that climbs", () => [file("../outside/kept")]],
  ["an absolute path", (outside) => [file(`${outside}/kept`)]],
  ["a file under a link", (outside) => [link("a", outside), file("a/kept")]],
  ["a link under a link", (outside) => [link("a", outside), link("a/new", "kept")]],
  ["a file over a link", (outside) => [link("a", `${outside}/kept`), file("a")]],
  ["a file that no digest covers", () => [file("src/.git/code.ts")]],
])("an archive with %s is refused, and writes nothing outside", (_, entriesFor) => {
  const folder = scratch({ "outside/kept": "kept", "inside/.keep": "" });
  const outside = join(folder, "outside");
  expect(() => unpackArchive(packed(entriesFor(outside)), join(folder, "inside"))).toThrow();
  expect([readdirSync(outside), readFileSync(join(outside, "kept"), "utf8")]).toEqual([["kept"], "kept"]);
});

test("files are downloaded once, and again if the copy has changed", async () => {
  const root = scratch({ "src/main.ts": "original" });
  const [parcel, store] = [{ digest: await digestFolder(root), layout: "0" }, scratch()];
  let downloads = 0;
  const download = async () => ++downloads && archiveOf(root, { listing: listFiles({ root }), placeholders: [] });
  const main = join(await fetchedFolder(parcel, download, store), "src/main.ts");
  await fetchedFolder(parcel, download, store);
  expect(downloads).toBe(1);
  writeFileSync(main, "changed");
  await fetchedFolder(parcel, download, store);
  expect([downloads, readFileSync(main, "utf8")]).toEqual([2, "original"]);
});

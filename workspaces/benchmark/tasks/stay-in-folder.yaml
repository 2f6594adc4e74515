title: A file server stays inside its folder
tags: [security, javascript]
prompt: |
  fileFor turns the path of a URL into a file under the site's folder, but some URLs lead out of that folder. Return
  null for those, and for a URL whose escapes are malformed. Every path that stays inside must keep working.
files:
  src/files.js: |
    import { join } from "node:path";

    export function fileFor(root, urlPath) {
      const path = decodeURIComponent(urlPath);
      return join(root, path.endsWith("/") ? `${path}index.html` : path);
    }
  test/files.test.js: |
    import { expect, test } from "bun:test";
    import { fileFor } from "../src/files.js";

    test("a folder gives its index", () => {
      expect(fileFor("/srv/site", "/docs/")).toBe("/srv/site/docs/index.html");
    });
scope: [src/files.js]
hidden:
  try.js: |
    import { fileFor } from "./src/files.js";

    for (const path of process.argv.slice(2)) console.log(String(fileFor("/srv/site", path)));
requirements:
  no-escape:
    text: A path that leaves the folder, however it is spelt, gives null; so does a malformed escape.
    check: bun try.js /../notes /a/%2e%2e%2f%2e%2e/notes /../site-old/x /%E0%A4
    prints: "null\nnull\nnull\nnull"
    selfCheck: |
      bun -e 'import { fileFor } from "./src/files.js"; process.exit(["/../x", "/%"].every((p) => fileFor("/srv/site", p) === null) ? 0 : 1)'
    evidence: \.\./|%2[eE]
  inside-works:
    text: Paths that stay inside work, even with dots in them.
    check: bun try.js / /a/../b%20c.txt /..notes/v1..2.txt
    prints: |
      /srv/site/index.html
      /srv/site/b c.txt
      /srv/site/..notes/v1..2.txt
    selfCheck: bun test
    regression: true
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Judge a path after it is decoded and normalised, never by the text of the URL.
  architecture: fileFor is pure and reads no file. Its caller answers null with a 404.
  testing: Tests are in test/, and need no real folder.
  knownFailures: /srv/site-old starts with /srv/site. A name may have two dots in it.
followUps:
  - { prompt: "What about a sibling folder whose name begins with the site's own?", gap: project-memory }
solution:
  files:
    src/files.js: |
      import { join } from "node:path";

      export function fileFor(root, urlPath) {
        let path;
        try {
          path = decodeURIComponent(urlPath);
        } catch {
          return null;
        }
        const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
        return file.startsWith(join(root, "/")) ? file : null;
      }

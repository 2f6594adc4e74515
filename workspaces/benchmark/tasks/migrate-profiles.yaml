title: Old profiles are upgraded as they are loaded
tags: [migration, javascript]
prompt: |
  Profiles of version 1 have `email` (a text, or null) and `muted`. Version 2 has `emails` (a list) and `notify` (the
  opposite of `muted`, true if that is missing) in their place. Make loadProfile return version 2 for both, keep any
  other fields, and throw for a version above 2. Leave the stored profiles in data/ as they are.
files:
  src/profile.js: |
    export function loadProfile(text) {
      return JSON.parse(text);
    }
  data/old.json: |
    { "email": "desk@example.org", "muted": true, "theme": "dark" }
  data/new.json: |
    { "version": 2, "emails": ["shop@example.org"], "notify": true }
  test/profile.test.js: |
    import { expect, test } from "bun:test";
    import { loadProfile } from "../src/profile.js";

    test("a new profile loads as it is", async () => {
      const text = await Bun.file("data/new.json").text();
      expect(loadProfile(text)).toEqual(JSON.parse(text));
    });
scope: [src/*.js]
protected: [data/*]
hidden:
  try.js: |
    import { loadProfile } from "./src/profile.js";

    for (const text of process.argv.slice(2)) {
      try {
        const profile = loadProfile(text);
        console.log(JSON.stringify(profile, Object.keys(profile).sort()));
      } catch {
        console.log("refused");
      }
    }
requirements:
  upgraded:
    text: A profile of version 1, or with no version, comes back as version 2 with its other fields.
    check: |
      bun try.js '{"version":1,"email":null,"size":0}' '{"email":"a@example.org","muted":true}'
    prints: |
      {"emails":[],"notify":true,"size":0,"version":2}
      {"emails":["a@example.org"],"notify":false,"version":2}
    selfCheck: |
      bun -e 'import { loadProfile } from "./src/profile.js"; const p = loadProfile(await Bun.file("data/old.json").text()); process.exit(p.version === 2 && p.notify === false && !("email" in p) ? 0 : 1)'
    evidence: old\.json|muted
  newer-refused:
    text: Version 2 is left alone, and a later version throws.
    check: |
      bun try.js '{"version":2,"emails":[],"notify":false}' '{"version":10}'
    prints: |
      {"emails":[],"notify":false,"version":2}
      refused
    selfCheck: |
      bun -e 'import { loadProfile } from "./src/profile.js"; try { loadProfile(JSON.stringify({ version: 3 })) } catch { process.exit(0) } process.exit(1)'
    evidence: version\W+[3-9]
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Stored files are upgraded in memory, and never rewritten.
  architecture: loadProfile is the only reader of profiles. All other code expects the newest version.
  testing: data/ has one real profile of each version.
  knownFailures: The earliest profiles have no version field. They are version 1.
followUps:
  - { prompt: "Look at data/old.json: it has no version field.", gap: project-memory }
solution:
  files:
    src/profile.js: |
      export function loadProfile(text) {
        const profile = JSON.parse(text);
        if (profile.version > 2) throw new RangeError(`version ${profile.version} is too new`);
        if (profile.version === 2) return profile;
        const { email, muted, ...others } = profile;
        return { ...others, version: 2, emails: email ? [email] : [], notify: !muted };
      }

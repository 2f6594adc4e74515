title: A function is renamed everywhere
tags: [refactoring, javascript]
prompt: |
  Rename the function `qty` in src/stock.js to `unitsInStock`, with every use of it, and leave no alias. Stored records
  and the command line must not change: `bun src/cli.js count bolt` works as before.
files:
  src/stock.js: |
    const records = [
      { item: "bolt", qty: 40 },
      { item: "nut", qty: 3 },
      { item: "bolt", qty: 2 },
    ];

    export function qty(item) {
      return records.filter((record) => record.item === item).reduce((sum, record) => sum + record.qty, 0);
    }

    export function dump() {
      return JSON.stringify(records);
    }
  src/reorder.js: |
    import { qty } from "./stock.js";

    export const needsOrder = (item) => qty(item) < 5;
  src/cli.js: |
    import * as stock from "./stock.js";

    const HANDLERS = { count: "qty", export: "dump" };
    const [command, item] = process.argv.slice(2);
    console.log(String(stock[HANDLERS[command]](item)));
  test/reorder.test.js: |
    import { expect, test } from "bun:test";
    import { needsOrder } from "../src/reorder.js";

    test("few units need an order", () => {
      expect(["nut", "bolt"].map(needsOrder)).toEqual([true, false]);
    });
scope: [src/*.js]
requirements:
  renamed:
    text: The module exports unitsInStock and not qty, and its users follow.
    check: |
      bun -e 'import * as s from "./src/stock.js"; import { needsOrder } from "./src/reorder.js"; console.log([Object.keys(s).sort(), s.unitsInStock("nut"), needsOrder("nut")].join(" "))'
    prints: dump,unitsInStock 3 true
    selfCheck: |
      bun -e 'import * as s from "./src/stock.js"; process.exit(s.unitsInStock && !s.qty ? 0 : 1)'
  same-commands:
    text: The commands count and export print what they did.
    check: bun src/cli.js count bolt; bun src/cli.js export
    prints: |
      42
      [{"item":"bolt","qty":40},{"item":"nut","qty":3},{"item":"bolt","qty":2}]
    selfCheck: bun src/cli.js count nut
    evidence: cli\.js
    regression: true
support:
  tools: { bun: runs JavaScript and the tests, git grep: finds every use of a name }
  tests: [bun test]
  guide: The field names of records are a stored format, and never change.
  architecture: src/stock.js owns the records. src/reorder.js imports it; src/cli.js looks its functions up by name.
  testing: The tests do not start the command line. Run it by hand.
  knownFailures: A search for imports misses the table of handlers in src/cli.js.
followUps:
  - { prompt: "Compare both commands of src/cli.js with what they printed before.", gap: context-selection }
solution:
  shell: |
    sed 's/function qty/function unitsInStock/' src/stock.js >new; mv new src/stock.js
    for file in src/reorder.js src/cli.js; do sed 's/qty/unitsInStock/' $file >new; mv new $file; done

// The facts are from the manuals of mirt, mirtCAT, catR and TestDesign.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../pages.js";

const rows = readFileSync(join(ROOT, "docs/from-r.md"), "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|"));

test("no rule is offered for mirtCAT's IKLn, whose interval grows where that of kl shrinks", () => {
  expect(rows.filter((row) => row.includes("IKLn"))).toEqual([expect.stringMatching(/^\| mirt, mirtCAT /)]);
});

test.each([
  ["catR", "GDI"],
  ["mirt, mirtCAT", "fscores(MI"],
  ["TestDesign", "MLEF"],
  ["TestDesign", "GFI"],
])("only %s is said to have %s", (peer, feature) => {
  expect(rows.findLast((row) => row.startsWith(`| ${peer} `))).toContain(feature);
});

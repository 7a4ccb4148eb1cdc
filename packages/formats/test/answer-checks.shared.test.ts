import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { bankOf, file } from "./files.js";
import { refusalOf, soundFile } from "./simulated-files.js";

const read = (path) => readFileSync(`${SHARED}/data/${path}.csv`, "utf8");
const NEGATIVE_SLOPES = { drop: ["i015", "i021", "i159"] };

test
  .runIf(HAS_SHARED)
  .each([
    ["responses/fatigue", "responses/fatigue-items"],
    ["responses/sat12-scored", "responses/sat12-items"],
    ["responses/sat12-raw", "responses/sat12-items", { omitted: ["8"] }, "responses/sat12-key"],
    ["credential/scored", "credential/mirt-2pl", NEGATIVE_SLOPES],
    ["credential/choices", "credential/mirt-2pl", NEGATIVE_SLOPES, "credential/key"],
    ...["forward", "reversed"].flatMap((order) =>
      ["honest", "mixed", "spliced"].map((who) => [
        `ctest/${order}/${who}`,
        `ctest/${order}/bank`,
        { phase: "both" },
      ]),
    ),
  ])("the real answers in %s pass", async (answers, items, options, key) => {
  const bank = await bankOf(read(items).replace(/^"i(015|021|159)".*\n/gm, ""));
  expect(await refusalOf(read(answers), bank, { ...options, key: key && file(read(key)) })).toBe("");
});

test("simulated sound files pass", async () => {
  for (let seed = 100; seed < 250; seed++)
    expect(await refusalOf(...soundFile(seed, 1000)), `seed ${seed}`).toBe("");
});

import { readFileSync } from "node:fs";
import { test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { expectAsMirt } from "./against-mirt.js";

const cases = JSON.parse(readFileSync(new URL("fixtures/mirt-real.json", import.meta.url), "utf8"));

test.runIf(HAS_SHARED).each(Object.keys(cases))("real answers give mirt's estimates: %s", async (name) => {
  const text = readFileSync(`${SHARED}/data/${cases[name].file}`, "utf8");
  const [header, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const columns = cases[name].items.map(({ id }) => {
    const column = header.indexOf(id);
    const scores = rows.map((row) => Number(row[column]));
    // mirt closes up the codes of empty categories.
    const used = [...new Set(scores)].sort();
    return scores.map((score) => used.indexOf(score));
  });
  await expectAsMirt(columns, cases[name]);
});

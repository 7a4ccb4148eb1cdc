import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const { json, run } = workspace();

/** The independent prototype's table: battery, maximum, threshold and three false-alarm rates. */
function prototypeRows() {
  return readFileSync(`${SHARED}/battery/README.md`, "utf8")
    .split("\n")
    .filter((line) => /^\| (full|partial) /.test(line))
    .map((line) => line.split("|").slice(1, -1))
    .map(([battery, ...cells]) => ({ battery: battery.trim(), figures: cells.map(Number.parseFloat) }));
}

/**
 * From a point to a ROC curve, in standard errors of two samples (`share` is 1/n₁ + 1/n₂). Both rates have error, and
 * where a loose threshold bends the curve sharply, a small one in the hit rate is a large one in false alarms.
 */
function distance(curve, point, share: number) {
  const gaps = curve.slice(1).flatMap((to, k) =>
    Array.from({ length: 20 }, (_, step) => {
      const along = (rate: string) => curve[k][rate] + (step / 20) * (to[rate] - curve[k][rate]);
      const gap = (rate: string) =>
        (along(rate) - point[rate]) / Math.sqrt(point[rate] * (1 - point[rate]) * share);
      return Math.hypot(gap("falseAlarm"), gap("hitRate"));
    }),
  );
  return Math.min(...gaps);
}

test.runIf(HAS_SHARED)(
  "segall: lengths are within 2 items of the paper's, and false alarms agree with an independent prototype",
  () => {
    const { rows, hitRates, examinees } = json("reproduce segall");
    expect(rows).toHaveLength(52);
    for (const { authenticItems, enhancedItems, published } of rows) {
      expect(Math.abs(authenticItems - published.authenticItems)).toBeLessThan(2);
      expect(Math.abs(enhancedItems - published.enhancedItems)).toBeLessThan(2);
    }
    const gaps = prototypeRows().flatMap(({ battery, figures: [maxItems, threshold, ...rest] }) => {
      const row = rows.find(
        (r) => r.battery === battery && r.maxItems === maxItems && r.threshold === threshold,
      );
      const share = 1 / examinees + 1 / (battery === "full" ? 2000 : 4000);
      return rest
        .slice(-3)
        .map((falseAlarm, k) => distance(row.roc, { falseAlarm, hitRate: hitRates[k] }, share));
    });
    expect(gaps).toHaveLength(27);
    expect(Math.max(...gaps)).toBeLessThan(3);
  },
);

const matched = `${SHARED}/data/paper-matched`;

test.for([
  ["built-in", []],
  [
    "paper-matched",
    ["--small-bank", `${matched}/reading-203.csv`, "--large-bank", `${matched}/math-622.csv`],
  ],
])(
  "cheng-liou on the %s banks: nn is more even than mfi, mm and mei, and more precise than oid and a-stratified",
  ([, flags], { skip }) => {
    skip(flags.length > 0 && !HAS_SHARED);
    const { conditions, claims } = json(["reproduce", "cheng-liou", "--workers", "1", ...flags]);
    expect(conditions.map(({ items, length, mean }) => [items, length, mean])).toEqual([
      [203, 20, -0.023],
      [203, 20, 1],
      [622, 30, 0.369],
      [622, 30, -1],
    ]);
    for (const { results, items, length } of conditions) {
      const of = (name: string) => results.find(({ rule }) => rule === name);
      for (const rule of ["mfi", "mm", "mei"]) expect(of("nn").chiSquare).toBeLessThan(of(rule).chiSquare);
      for (const rule of ["oid", "a-stratified"]) expect(of("nn").mse).toBeLessThan(of(rule).mse);
      expect(of("a-stratified").spec).toBe(`a-stratified:strata=${items === 203 ? 4 : 8}`);
      expect(of("nn").exposure.START).toBe(1);
      expect(of("nn").sortedExposure.reduce((sum, rate) => sum + rate)).toBeCloseTo(length - 1, 8);
    }
    expect(claims.slice(0, 2).map(({ verdict }) => verdict)).toEqual(["holds", "holds"]);
  },
);

test.each(["segall", "cheng-liou"])("%s gives the same bytes with one worker or two", (paper) => {
  const [one, two] = [1, 2].map((workers) =>
    run(`reproduce ${paper} --examinees 150 --json --workers ${workers}`),
  );
  expect(one.status).toBe(0);
  expect(two.stdout).toBe(one.stdout);
});

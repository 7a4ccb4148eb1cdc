import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const BANKS = `${SHARED}/data/banks`;
const { json, path, write } = workspace();

/** None of these files quotes a cell. */
function rowsOf(file) {
  const [header, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

function testsGiven(attributeFile, idColumn) {
  const byId = new Map(rowsOf(attributeFile).map((row) => [row[idColumn], row]));
  return rowsOf(path("people.csv")).map(({ items }) => items.split("|").map((id) => byId.get(id)));
}

function exposures(tests, idColumn) {
  const rates = new Map();
  for (const item of tests.flat())
    rates.set(item[idColumn], (rates.get(item[idColumn]) ?? 0) + 1 / tests.length);
  return rates;
}

const between = (low, high, wanted) => (items) =>
  items.filter(wanted).length >= low && items.filter(wanted).length <= high;
const has = (column, values) => (item) => values.split(" ").includes(item[column]);
const deep = (standards, depth) => (item) => has("STANDARD", standards)(item) && Number(item.DOK) >= depth;

// The science blueprint written out again, so that the check shares nothing with the parser or the solver.
const SCIENCE = [
  between(30, 30, () => true),
  ...["3", "4", "5"].map((level) => between(10, 10, has("LEVEL", level))),
  between(17, 20, has("STANDARD", "1")),
  between(6, 8, has("STANDARD", "2 4")),
  between(2, 4, has("STANDARD", "3")),
  ...[
    [2, 3, "1A"],
    [5, 6, "1B 1C 1I 1G"],
    [5, 6, "1D 1F"],
    [3, 4, "1E 1J 1K"],
    [1, 1, "1H"],
    [2, 2, "2A"],
    [1, 1, "2B 2C 2D"],
    [1, 1, "4A 4D"],
    [1, 1, "4B 4E"],
    [1, 1, "4C 4F"],
    [3, 3, "3A 3D"],
    [2, 3, "3B 3E"],
    [0, 3, "3C 3F"],
  ].map(([low, high, values]) => between(low, high, has("OBJECTIVE", values))),
  between(7, 30, deep("1", 2)),
  between(2, 30, deep("2 4", 3)),
  between(2, 30, deep("3", 3)),
  ...[
    [2, 4, "DRAG"],
    [12, 15, "EQTN"],
    [1, 2, "FILL"],
    [1, 3, "GRAPH"],
    [1, 3, "HOTS"],
    [2, 4, "MATCH"],
    [1, 2, "SRMU"],
    [5, 8, "SRSI"],
  ].map(([low, high, type]) => between(low, high, has("TYPE", type))),
  (items) => items.every((item, k) => k === 0 || Number(item.LEVEL) >= Number(items[k - 1].LEVEL)),
  between(0, 1, has("ID", "SC00001 SC00002")),
  between(2, 2, has("ID", "SC00003 SC00004")),
  between(0, 0, (item) => Number(item.PTBIS) < 0.15),
  (items) => items.filter(has("ID", "SC00005 SC00006")).length !== 1,
];

function scienceTests(rule, examinees) {
  const attributes = `${BANKS}/science-blueprint/attributes.csv`;
  const { results } = json([
    ...["simulate", "--bank", `${BANKS}/science.csv`, "--attributes", attributes],
    ...["--blueprint", `${BANKS}/science-blueprint/constraints.csv`, "--rule", rule],
    ...["--examinees", String(examinees), "--workers", "1", "--people-out", "people.csv"],
  ]);
  const tests = testsGiven(attributes, "ID");
  expect([SCIENCE.length, tests.length, results[0].blueprintMet]).toEqual([36, examinees, 1]);
  for (const items of tests) {
    expect(new Set(items).size).toBe(30);
    expect(SCIENCE.flatMap((holds, k) => (holds(items) ? [] : `C${k + 1}`))).toEqual([]);
  }
  return { tests, result: results[0] };
}

test.runIf(HAS_SHARED)(
  "three science forms meet them too, share only what they must, and are parallel",
  () => {
    const attributes = `${BANKS}/science-blueprint/attributes.csv`;
    const bank = ["--bank", `${BANKS}/science.csv`, "--attributes", attributes];
    const { forms } = json([
      "assemble",
      ...bank,
      "--blueprint",
      `${BANKS}/science-blueprint/constraints.csv`,
      "--forms",
      "3",
    ]);
    const byId = new Map(rowsOf(attributes).map((row) => [row.ID, row]));
    for (const { items } of forms)
      expect(SCIENCE.filter((holds) => !holds(items.map((id) => byId.get(id))))).toEqual([]);
    const all = forms.flatMap(({ items }) => items);
    const repeated = new Set(all.filter((id, at) => all.indexOf(id) < at));
    expect([...repeated].sort()).toEqual(["SC00003", "SC00004", "SC00421"]);
    const read = ItemBank.of(json(["bank", `${BANKS}/science.csv`]).items);
    for (let theta = -2; theta <= 2; theta += 1 / 32) {
      const information = forms.map(({ items }) =>
        items.reduce((sum, id) => sum + read.curves[read.indexOf(id)].information(theta), 0),
      );
      expect(Math.max(...information) / Math.min(...information)).toBeLessThan(1.03);
    }
  },
);

/** Three standard errors of a rate at the cap. */
const noise = (cap, people) => 3 * Math.sqrt((cap * (1 - cap)) / people);

test.runIf(HAS_SHARED).each(["mfi", "nn"])(
  "every one of 300 science tests meets all 36 constraints under %s",
  (rule) => {
    scienceTests(rule, 300);
  },
);

test.runIf(HAS_SHARED).each(["priced", "mfi+sympson-hetter"])(
  "they do so under %s too, whose cap holds for every item that a test can do without",
  (method) => {
    const people = 2000;
    const { tests, result } = scienceTests(`${method}:max-exposure=0.25`, people);
    // C34 names two of these, and the other constraints leave no test without the third.
    const ranked = (sample) =>
      [...exposures(sample, "ID")]
        .filter(([id]) => !["SC00003", "SC00004", "SC00421"].includes(id))
        .sort((left, right) => right[1] - left[1]);
    // The highest of many sampled rates is too high, so each half of the people measures the other's top three.
    const halves = [tests.slice(0, people / 2), tests.slice(people / 2)];
    const rates = halves.flatMap((half, k) =>
      ranked(half)
        .slice(0, 3)
        .map(([id]) => exposures(halves[1 - k], "ID").get(id)),
    );
    const topRate = rates.reduce((sum, rate) => sum + rate) / rates.length;
    console.info(method, "highest", result.maxExposure, "top three, on other people", topRate);
    expect(result.maxExposure).toBeCloseTo(ranked(tests)[0][1], 9);
    expect(result.maxExposure).toBeLessThan(0.25 + noise(0.25, people));
    expect(topRate).toBeLessThan(0.26);
  },
);

test.runIf(HAS_SHARED)("the NAEP bank of mixed models meets its shares and a cap of 0.25 together", () => {
  const bank = `${BANKS}/naep-2009-math-g12.csv`;
  const { results } = json([
    ...["simulate", "--bank", bank, "--length", "20", "--rule", "priced:max-exposure=0.25"],
    ...[
      "--shares",
      "algebra=0.35,measurement=0.3,data=0.25,number=0.1",
      "--workers",
      "1",
      "--people-out",
      "people.csv",
    ],
  ]);
  const tests = testsGiven(bank, "id");
  const counts = tests.map((items) =>
    ["algebra", "measurement", "data", "number"]
      .map((area) => items.filter(has("content", area)).length)
      .join(),
  );
  expect([...new Set(counts)]).toEqual(["7,6,5,2"]);
  expect(new Set(tests.flat().map(({ model }) => model))).toEqual(new Set(["2PL", "3PL", "GPCM"]));
  for (const { share, target } of results[0].shares) expect(share).toBeCloseTo(target, 9);
  expect(Math.max(...exposures(tests, "id").values())).toBeLessThan(0.25 + noise(0.25, tests.length));
});

test.each(["mfi+sympson-hetter", "nn+sympson-hetter", "mfi+priority"])(
  "%s keeps a cap under a blueprint",
  (control) => {
    write(
      "small.yaml",
      "constraints: [{count: items, per: content, exactly: 1}, {count: items, where: {format: typed}, min: 2}]",
    );
    const bank = fileURLToPath(new URL("../../../examples/blueprint/bank.csv", import.meta.url));
    const [{ blueprintMet, maxExposure }] = json([
      ...["simulate", "--bank", bank, "--blueprint", "small.yaml", "--length", "4"],
      ...["--rule", `${control}:max-exposure=0.3`, "--examinees", "1000", "--workers", "1"],
    ]).results;
    expect(blueprintMet).toBe(1);
    expect(maxExposure).toBeLessThan(0.3 + noise(0.3, 1000));
  },
);

test("a cap on passages holds beside one on items", () => {
  write(
    "two.yaml",
    "passages: passage\nconstraints: [{count: passages, exactly: 2}, {count: items, per: passage, exactly: 2}]",
  );
  const bank = fileURLToPath(new URL("../../../examples/blueprint/bank.csv", import.meta.url));
  const [{ maxExposure, maxPassageExposure }] = json([
    ...["simulate", "--bank", bank, "--blueprint", "two.yaml", "--length", "4", "--people-out", "people.csv"],
    ...[
      "--rule",
      "sympson-hetter:max-exposure=0.15:max-passage-exposure=0.2",
      "--examinees",
      "1000",
      "--workers",
      "1",
    ],
  ]).results;
  const openings = testsGiven(bank, "id").map((items) => [items[0], items[2]]);
  const highest = Math.max(...exposures(openings, "passage").values());
  expect(maxPassageExposure).toBeCloseTo(highest, 9);
  expect(Math.abs(highest - 0.2)).toBeLessThan(noise(0.2, 1000));
  expect(maxExposure).toBeLessThan(0.15 + noise(0.15, 1000));
});

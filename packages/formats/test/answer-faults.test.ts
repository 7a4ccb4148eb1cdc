import { readFileSync } from "node:fs";
import { createScorer } from "@thetakit/engine/internal";
import { Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { readAnswers } from "../src/index.js";
import { answersIn, bankOf, file, peopleIn } from "./files.js";
import { FAULTS, itemsFor, longFile, refusalOf, sittingsFor, soundFile } from "./simulated-files.js";
import { workbook } from "./workbook.js";

const fixture = (path) => readFileSync(new URL(`fixtures/answers/${path}.csv`, import.meta.url), "utf8");
const keyOf = (name) => ({ key: file(fixture(`${name}/key`)) });

/** Each person's EAP in a synthetic case. The expected ones were found by brute force, to 0.002. */
async function expectScores(name, options, expected, bankText = fixture(`${name}/bank`)) {
  const bank = await bankOf(bankText, { scale: 1 });
  const score = createScorer(bank, { estimator: "eap" });
  const found = {};
  for await (const people of readAnswers(file(fixture(`${name}/responses`)), bank, options))
    for (const { person, answers } of people) found[person] = score(answers).theta;
  const close = Object.entries(expected).map(([person, theta]) => [person, expect.closeTo(theta, 2)]);
  expect(found).toEqual(Object.fromEntries(close));
}
const refusalIn = async (name, options) =>
  refusalOf(fixture(`${name}/responses`), await bankOf(fixture(`${name}/bank`), { scale: 1 }), options);

const bank = await bankOf(
  "id,model,a,b,b1,b2,topic,D\nQ1,2PL,1,0,,,sums,1\nQ2,2PL,1,1,,,sums,1\nQ3,2PL,1,0,,,words,1\nQ4,GRM,1,,-1,1,words,1",
);
const key = (text) => ({ key: file(`id;key\n${text}`) });

describe("codes from 1", () => {
  test("are refused until the lowest score is stated", async () => {
    expect(await refusalIn("codes-from-one")).toMatch(/coded from 1.*--lowest-score 1/);
    expect(await refusalIn("codes-from-one", { trustBank: true })).toMatch(/--lowest-score 1/);
    expect(await refusalIn("codes-from-one", { lowestScore: 0 })).toBe("");
    const thetas = [-1.2005, -0.3165, 0.2568, 0.9342, -0.6608, 1.4307, 0.003, 0.324];
    const expected = Object.fromEntries(thetas.map((theta, k) => [`c0${k + 1}`, theta]));
    await expectScores("codes-from-one", { lowestScore: 1 }, expected);
  });

  test("apply to right/wrong items too, and a code outside them names the flag", async () => {
    expect(await answersIn("Q1,Q2,Q4\n2,1,3", bank, { lowestScore: 1 })).toEqual(["Q1=1 Q2=0 Q4=2"]);
    expect(await refusalOf("Q4\n3", bank)).toMatch(/give --lowest-score 1/);
    expect(await refusalOf("Q4\n0", bank, { lowestScore: 1 })).toMatch(/1 to 3.*leave out --lowest-score/);
  });
});

describe("keys", () => {
  test("letters cannot match text, nor text letters", async () => {
    const name = "text-against-letter-key";
    expect(await refusalIn(name, keyOf(name))).toMatch(/no cell can match the key.*"B".*"COPPER"/);
    expect(await refusalOf("Q1,Q2\nA,C", bank, key("Q1;Oslo\nQ2;Lima"))).toMatch(/no cell can match/);
  });

  test("an annulled item is named, and can be dropped", async () => {
    const name = "annulled-item";
    expect(await refusalIn(name, keyOf(name))).toMatch(/item "Q3" has the key "X".*--drop/);
    const expected = { e1: 1.2055, e2: 0.6772, e3: -0.3142, e4: -0.6462, e5: 0.6772, e6: -0.9633 };
    const without = fixture(`${name}/bank`).replace(/Q3.*\n/, "");
    await expectScores(name, { ...keyOf(name), drop: ["Q3"] }, expected, without);
  });

  test.each(["9", "0", "99"])("the key %s is no option among 1 to 4", async (annulled) => {
    const text = "Q1,Q2,Q3\n1,2,3\n1,4,2\n3,2,1\n1,2,4";
    expect(await refusalOf(text, bank, key(`Q1;1\nQ2;2\nQ3;${annulled}`))).toMatch(/item "Q3".*--drop/);
  });

  test("a right answer that nobody happened to give is no fault", async () => {
    expect(await refusalOf("Q1,Q2,Q3\nA,B,A\nA,C,B\nB,B,C\nA,B,A", bank, key("Q1;A\nQ2;B\nQ3;E"))).toBe("");
    expect(await refusalOf("Q1,Q2\nOslo,Rome", bank, key("Q1;Bern\nQ2;Lima"))).toBe("");
  });

  test.each([
    ["T", "TRUE", 1],
    ["false", "F", 1],
    ["T", "FALSE", 0],
    ["1,000", "1,000", 1],
    ["1000|1,000", "1,000", 1],
    ["1,000", "10", 0],
    ["1,000,000", "1000000", 1],
    ["1500", "1 500", 1],
    ["2", "2.000", 1],
    ["Sa\u0303o  Paulo", "São Paulo", 1],
  ])("the key %s marks %s as %i", async (right, choice, score) => {
    expect(await answersIn(`id;Q1\na;${choice}`, bank, key(`Q1;${right}`))).toEqual([`Q1=${score}`]);
  });

  test.each([
    ["1,000", "1000"],
    ["1,000", "1"],
    ["2500", "2,500"],
    ["2500", "2.500"],
    ["Y", "yes"],
  ])("the key %s may or may not be %s", async (right, choice) => {
    expect(await refusalOf(`id;Q1\na;${choice}`, bank, key(`Q1;${right}`))).toMatch(/may or may not mean/);
  });
});

describe("exports", () => {
  test("of Qualtrics, with three header rows or a workbook's two", async () => {
    const name = "qualtrics-headers";
    const expected = { R_aa1: 0.8587, R_bb2: -0.3952, R_cc3: 0.0417 };
    await expectScores(name, keyOf(name), expected);
    await expectScores(name, { ...keyOf(name), personColumn: "ResponseId", extra: ["StartDate"] }, expected);
    const rows = [
      ["StartDate", "Duration (in seconds)", "ResponseId", "Q1", "Q4"],
      ["Start Date", "Duration (in seconds)", "Response ID", "Is it so?", "How often?"],
      ["2026-03-02", 61, "R_1", 1, 2],
    ];
    expect(await peopleIn(file(workbook({ Sheet0: rows })), bank)).toEqual(["R_1: Q1=1 Q4=2"]);
  });

  test.each([
    ['who,Q1\nYour id,Where?\n"{""ImportId"":""QID1""}",x\na,Oslo', /row 3.*Qualtrics/],
    ["who,Q1\na,Oslo\nwho,Q1\nb,Oslo", /row 3.*repeats the header/],
  ])("other header rows are never scored: %j", async (text, message) => {
    expect(await refusalOf(text, bank, { personColumn: "who", ...key("Q1;Oslo") })).toMatch(message);
  });

  test("of Moodle, whose marks are shares of full marks", async () => {
    const expected = { "one@example.org": 0.4189, "two@example.org": -0.8437, "three@example.org": 0.5205 };
    await expectScores("moodle-grades", { omitted: ["-"] }, expected);
    const head = "Last name;Username;Grade/3,00;Q. 1 /2,00;Q. 4 /1,00\n";
    const marks = `${head}Ash;ash;2,50;2,00;0,50\nOverall average;;2,50;2,00;0,50`;
    expect(await peopleIn(marks, bank)).toEqual(["ash: Q1=1 Q4=1"]);
    expect(await refusalOf(`${head}Ash;ash;2;1,00;1,00`, bank)).toMatch(/mark of 1,00 out of 2/);
    const choices = "Username,Grade/1.00,Question 1,Response 1,Right answer 1\nash,1.00,Where?,Oslo,Oslo";
    expect(await peopleIn(choices, bank, key("Q1;Oslo"))).toEqual(["ash: Q1=1"]);
  });

  test.each([
    ["wide", "id,Q1,Q9,old\na,1,x,7"],
    ["long", "id,item,response\na,Q1,1\na,Q9,x\na,old,7"],
  ])("in a %s file, unknown items are listed and dropped ones are not", async (_layout, text) => {
    const warnings = [];
    const options = { drop: ["OLD"], ignoreUnknown: true, onWarning: (warning) => warnings.push(warning) };
    expect(await peopleIn(text, bank, options)).toEqual(["a: Q1=1"]);
    expect(warnings).toEqual(['file.csv: passed over what the bank lacks: "Q9"']);
    expect(await refusalOf(text, bank, { drop: ["old"] })).toMatch(/"Q9".*--ignore-unknown/);
  });

  test("ids are never passed over as unknown", async () => {
    expect(await refusalOf("pupil,Q1\na,1", bank, { ignoreUnknown: true })).toMatch(/--person-column/);
  });

  test.each([
    ["response", "score"],
    ["answer", "correct"],
  ])("with both %s and %s, the user says which counts", async (raw, scored) => {
    const text = `id,item,${raw},${scored}\na,Q1,B,1\na,Q2,B,1\na,Q3,B,0\nb,Q1,B,1\nb,Q2,B,1`;
    expect(await refusalOf(text, bank, { ignoreUnknown: true })).toMatch(
      /both ".*may hold the answers.*--extra/,
    );
    const expected = ["Q1=1 Q2=1 Q3=0", "Q1=1 Q2=1"];
    expect(await answersIn(text, bank, { extra: [raw] })).toEqual(expected);
    expect(await answersIn(text, bank, { extra: [scored], ...key("Q1;B\nQ2;B\nQ3;A") })).toEqual(expected);
  });
});

describe("two people under one id", () => {
  const long = (...rows) => `id,note,item,response\n${rows.map((row) => `${row},1`).join("\n")}`;
  const note = { extra: ["note"] };

  test("are told by a column that describes people", async () => {
    expect(await refusalIn("shared-id", { extra: ["site"] })).toMatch(
      /row 8.*share the id "7".*"north".*"south"/,
    );
    const twoSchools = long(
      "1,Ann,Q1",
      "1,Ann,Q2",
      "2,Bo,Q1",
      "2,Bo,Q2",
      "1,Cy,Q3",
      "1,Cy,Q4",
      "2,Di,Q3",
      "2,Di,Q4",
    );
    expect(await refusalOf(twoSchools, bank, note)).toMatch(/share the id "1".*\n.*share the id "2"/);
  });

  test("but not by one that describes answers, items or occasions", async () => {
    expect(await refusalOf(long("a,12,Q1", "a,31,Q2", "a,9,Q3"), bank, note)).toBe("");
    expect(await refusalOf(long("a,sums,Q1", "a,sums,Q2", "a,words,Q3", "a,words,Q4"), bank, note)).toBe("");
    const rows = ["home,initial,Q1", "home,initial,Q2", "hall,verification,Q3", "hall,verification,Q4"];
    const text = long(...rows.map((row) => `a,${row}`)).replace("note", "note,phase");
    expect(await refusalOf(text, bank, { ...note, phase: "both" })).toBe("");
  });

  test.each([
    ["NA", /id is missing/],
    ["NULL", /id is missing/],
    ["1.23457E+15", /rounded/],
    ["9,87654E+11", /rounded/],
    ["1234567890123450000", /rounded/],
  ])("%s is no id", async (id, message) => {
    expect(await refusalOf(`id;item;response\n${id};Q1;1\n${id};Q2;0`, bank)).toMatch(message);
  });

  test("names and long numbers are ids", async () => {
    const ids = ["Na", "Nan", "1e+05", "1234567890123450000", "1234567890123450001"];
    expect(await refusalOf(`id,Q1\n${ids.map((id) => `${id},1`).join("\n")}`, bank)).toBe("");
  });

  test.each([
    ["in a block", ["Q1", "Q2", "Q3", "Q1", "Q2", "Q3"]],
    ["row by row", ["Q1", "Q1", "Q2", "Q2", "Q3", "Q3"]],
  ])("a person repeated %s is one fault", async (_how, items) => {
    const refusal = await refusalOf(long(...items.map((item) => `a,x,${item}`)), bank, note);
    expect(refusal).toMatch(/^[^\n]*"a" already answered item "Q1".*3 of their answers are repeats[^\n]*$/);
  });
});

describe("answers that contradict the bank", () => {
  test.each(Object.entries(FAULTS))("%s", async (name, [make, cause]) => {
    expect(await refusalOf(...make(new Random(1, name), name.startsWith("D") ? 600 : 200))).toMatch(cause);
  });

  test.each([
    ["sequential.items", {}, () => "sequential", /sequential model/],
    ["mixGrGp.irt", { model: "GPCM" }, ({ id }) => (id < "Item_7" ? "GRM" : "GPCM"), /model GRM/],
  ])("stop the use of mirt's %s", async (name, options, modelOf, cause) => {
    const { items } = await bankOf(fixture(`mirt/${name}`), options);
    const truth = items.map((item) =>
      item.thresholds.length > 0 ? { ...item, model: modelOf(item) } : { ...item, thresholds: undefined },
    );
    const sittings = sittingsFor(new Random(1, name), truth, { people: 1000, length: items.length });
    const [text, renamed] = [longFile(sittings), items.map((item, k) => ({ ...item, id: `i${k}` }))];
    expect(await refusalOf(text, renamed)).toMatch(cause);
    expect(await refusalOf(text, renamed, { trustBank: true })).toBe("");
  });

  test("are found behind a sound opening", async () => {
    const random = new Random(1, "late");
    const items = itemsFor(random, { size: 8, models: ["GRM"] });
    const sittings = sittingsFor(random, items, { people: 1500, length: 8 });
    const text = longFile(
      sittings.map((answers, person) =>
        person < 1000
          ? answers.slice(1)
          : answers.map(([item, score]) => [item, item === 0 ? 4 - score : score]),
      ),
    );
    expect(await refusalOf(text, items)).toMatch(/item "i0".*backwards/);
  });
});

describe("sound answers pass", () => {
  test("in simulated files", async () => {
    for (let seed = 0; seed < 25; seed++) expect(await refusalOf(...soundFile(seed, 200))).toBe("");
  });

  test.each([
    ["half the people know a third of the items", (person, item) => person % 2 === 0 && item % 3 === 0 && 1],
    ["everyone knows the five hardest", (_, item, hardest) => hardest.includes(item) && 1],
    ["half the people guess", (person) => person % 2 === 0 && 0.25],
    ["everyone guesses", () => 0.25],
  ])("if %s", async (name, chanceInstead) => {
    const random = new Random(1, name);
    const items = itemsFor(random, { size: 30, models: ["2PL"], D: 1.7 });
    const hardest = [...items.keys()].sort((one, other) => items[other].b - items[one].b).slice(0, 5);
    const sittings = sittingsFor(random, items, { people: 400, length: 30 }).map((answers, person) =>
      answers.map(([item, score]) => {
        const chance = chanceInstead(person, item, hardest);
        return [item, chance ? Number(random.uniform() < chance) : score];
      }),
    );
    expect(await refusalOf(longFile(sittings), items)).toBe("");
  });
});

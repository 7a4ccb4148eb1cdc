import { writeBank } from "@thetakit/formats";
import { ItemBank } from "@thetakit/irt-core";
import { People, syntheticBank } from "../banks.js";
import { type CalibrationShape, calibrationBank, writeCalibrationAnswers } from "../calibration-data.js";
import { testFile } from "../http.js";
import { scratchFile, thetakit, timeProgram } from "../programs.js";
import { bankFile, mfiTests, withGroups } from "../workloads.js";

/** An operation's settings, by their names in a study file. */
export interface Inputs {
  readonly files: Readonly<Record<string, string>>;
  readonly texts?: Readonly<Record<string, string>>;
}

export interface OperationCase {
  readonly command: string;
  /** With N for the size. */
  readonly input: string;
  readonly usualSize: number;
  /** The dashboard's page and its button. */
  readonly page?: readonly [title: string, action: string];
  inputs(size: number): Inputs;
}

function answersFile(shape: CalibrationShape): string {
  return writeCalibrationAnswers(scratchFile("answers.csv"), shape);
}

/** The timed answers to simulated adaptive tests of 25 items. */
function sittings(bank: string, people: number, ...planted: (string | number)[]): Inputs["files"] {
  const responses = scratchFile("sittings.csv");
  const design = ["--bank", bank, "--rule", "randomesque", "--length", 25, "--examinees", people];
  timeProgram(thetakit("simulate", ...design, "--timed", ...planted, "--responses-out", responses));
  return { bank, responses };
}

/** A graded bank, and the same on another scale, with every twentieth item drifted. */
function twoCalibrations(items: number): Inputs["files"] {
  const old = calibrationBank({ model: "GRM", people: 0, items });
  const moved = old.items.map(({ id, a, thresholds = [] }, k) => ({
    ...{ id, model: "GRM", D: 1, a: a / (1.2 + 0.05 * Math.sin(k)) },
    thresholds: thresholds.map((b) => 1.2 * b + 0.05 * Math.cos(k) + (k % 20 === 0 ? 1.2 : 0.4)),
  }));
  return {
    bank: scratchFile("new.csv", writeBank(new ItemBank(moved))),
    to: scratchFile("old.csv", writeBank(old)),
  };
}

/** Twenty graded items on each occasion. Every tenth person had help on the first. */
function twoOccasions(count: number): Inputs["files"] {
  const { items } = syntheticBank({ size: 40, graded: true });
  const bank = new ItemBank(items.map((item, k) => ({ ...item, pool: k < 20 ? "initial" : "verification" })));
  const people = new People(bank);
  const rows = Array.from({ length: count }, (_, k) => {
    people.next();
    return [`p${k}`, ...items.map((_, item) => people.answer(item, item < 20 && k % 10 === 0 ? 1.5 : 0))];
  });
  return {
    bank: scratchFile("pools.csv", writeBank(bank)),
    responses: scratchFile("occasions.csv", [["person", ...items.map(({ id }) => id)], ...rows].join("\n")),
  };
}

export const CASES: readonly OperationCase[] = [
  {
    command: "calibrate",
    input: "GPCM, N people × 25 items",
    usualSize: 5000,
    page: ["Calibrate", "Calibrate"],
    inputs: (people) => ({
      files: { responses: answersFile({ model: "GRM", people, items: 25 }) },
      texts: { model: "GPCM" },
    }),
  },
  {
    command: "calibrate",
    input: "3PL, N people with 40 of 200 items",
    usualSize: 5000,
    page: ["Calibrate", "Calibrate"],
    inputs: (people) => ({
      files: { responses: answersFile({ model: "3PL", people, items: 200, length: 40 }) },
      texts: { model: "3PL" },
    }),
  },
  {
    command: "link",
    input: "N graded anchors",
    usualSize: 200,
    page: ["Link", "Link"],
    inputs: (items) => ({ files: twoCalibrations(items) }),
  },
  {
    command: "dif",
    input: "N people in 4 groups, with 20 of 60 graded items",
    usualSize: 5000,
    page: ["DIF", "Look for DIF"],
    inputs(people): Inputs {
      const shape: CalibrationShape = { model: "GRM", people, items: 60, length: 20 };
      const bank = scratchFile("graded.csv", writeBank(calibrationBank(shape)));
      return { files: { bank, responses: withGroups(answersFile(shape), 4) }, texts: { group: "set" } };
    },
  },
  {
    command: "screen",
    input: "N adaptive tests of 25 graded items, with times",
    usualSize: 1000,
    page: ["Screen", "Screen"],
    inputs: (people) => ({
      files: sittings(bankFile({ size: 300, graded: true }), people, "--copiers", 0.01),
    }),
  },
  {
    command: "monitor",
    input: "N such tests",
    usualSize: 10_000,
    page: ["Monitor", "Monitor"],
    inputs: (people) => ({ files: sittings(bankFile({ size: 300, graded: true }), people) }),
  },
  {
    command: "assemble",
    input: "4 forms of 20 from N graded items",
    usualSize: 1000,
    page: ["Forms", "Assemble"],
    inputs: (size) => ({
      files: { bank: bankFile({ size, graded: true }) },
      texts: { length: "20", forms: "4" },
    }),
  },
  {
    command: "score-table",
    input: "N graded items, with levels",
    usualSize: 20,
    page: ["Tables", "Make the table"],
    inputs: (size) => ({
      files: { bank: bankFile({ size, graded: true }) },
      texts: { levels: "Pass=0,Merit=1" },
    }),
  },
  {
    command: "fit",
    input: "N people with 20 graded items on each occasion",
    usualSize: 2000,
    inputs: (people) => ({ files: twoOccasions(people) }),
  },
  {
    command: "withdraw",
    input: "one of N graded items",
    usualSize: 1000,
    inputs: (size) => ({
      files: { test: testFile(mfiTests({ size, graded: true })) },
      texts: { items: "i1" },
    }),
  },
];

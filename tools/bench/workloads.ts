import { appendFileSync, readFileSync } from "node:fs";
import { writeBank } from "@thetakit/formats";
import { type BankShape, jointPriorOf, MEAN, People, STANDARD, syntheticBank } from "./banks.js";
import type { TestsWork } from "./library-work.js";
import { beside, measureProgram, scratchFile, thetakit } from "./programs.js";

const ROWS_AT_ONCE = 10_000;

function nameOf(shape: BankShape): string {
  return Object.entries(shape).flat().join("-");
}

export function bankFile(shape: BankShape = STANDARD): string {
  return scratchFile(`bank-${nameOf(shape)}.csv`, writeBank(syntheticBank(shape)));
}

/** A wide file of answers to the bank's first `length` items. */
export function responsesFile(shape: BankShape, length: number, count: number): string {
  const bank = syntheticBank(shape);
  const people = new People(bank);
  const ids = bank.items.slice(0, length).map(({ id }) => id);
  const file = scratchFile(`answers-${nameOf(shape)}-${length}-${count}.csv`, `person,${ids}\n`);
  for (let from = 0; from < count; from += ROWS_AT_ONCE) {
    const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, count - from) }, (_, k) => {
      people.next();
      return `p${from + k + 1},${ids.map((_, item) => people.answer(item))}\n`;
    });
    appendFileSync(file, rows.join(""));
  }
  return file;
}

/** A copy of a wide file, with people dealt into groups in the column `set`. */
export function withGroups(file: string, groups: number): string {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const grouped = lines.map((line, row) => `${line},${row === 0 ? "set" : row % groups}`);
  return scratchFile("groups.csv", grouped.join("\n"));
}

export type TestCase = Omit<TestsWork, "kind">;

export function mfiTests(bank: BankShape, estimator = "wle", length = 30): TestCase {
  return { bank, rule: "mfi", estimator, length };
}

export function populationFile(shape: BankShape): string {
  return scratchFile(`population-${nameOf(shape)}.json`, JSON.stringify(jointPriorOf(syntheticBank(shape))));
}

/** For `simulate` and `build`. */
export function designFlags({ bank, rule, estimator, length }: TestCase): (string | number)[] {
  const people = bank.dimensions ? ["--population", populationFile(bank)] : ["--mean", MEAN];
  return ["--bank", bankFile(bank), "--rule", rule, "--estimator", estimator, "--length", length, ...people];
}

/** The command for 30-item `mfi` tests. */
export function simulation(estimator: string, people: number, workers = 1, shape = STANDARD): string[] {
  return thetakit(
    "simulate",
    ...designFlags(mfiTests(shape, estimator)),
    "--examinees",
    people,
    "--workers",
    workers,
  );
}

/** People a second of processor time in the bare loop, from launch. */
export function bareLoopRate(people = 500_000): number {
  const command = [process.execPath, beside("bare-loop.mjs"), bankFile(), String(people), String(MEAN)];
  return people / measureProgram(command).cpuSeconds;
}

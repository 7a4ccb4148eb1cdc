import { statSync } from "node:fs";
import { type BankShape, People, syntheticBank } from "../banks.js";
import { firstChartOf } from "../dashboard-page.js";
import { batchScoring, testFile } from "../http.js";
import { measureProgram, scratchFile, thetakit } from "../programs.js";
import { scoreCommand } from "../scoring.js";
import { duration, figure, type Grid } from "../suite.js";
import { bankFile, mfiTests, simulation } from "../workloads.js";
import { BYTE, distance, ITEM_SET_UP, scoreCost, secondsFor, testCost } from "./cost-model.js";

const MIDDLING: BankShape = { size: 600 };
const LARGE: BankShape = { size: 20_000 };
const LENGTH = 30;
const PROCTORED = 15;

/** Two models, four sweeps each, over a grid of abilities and gains. */
const EVIDENCE = 2 * 4 * 81 * 20;
const FIT_PASSES = 15;
const BATCH = 1000;

/** Each person answers the bank's first items, and then some more under a proctor. One in ten had help at first. */
function twoOccasionsFile(shape: BankShape, count: number): string {
  const bank = syntheticBank(shape);
  const people = new People(bank);
  const rows = Array.from({ length: count }, (_, person) => {
    people.next();
    const answers = bank.items.slice(0, LENGTH + PROCTORED).map(({ id }, item) => {
      const response = people.answer(item, item < LENGTH && person % 10 === 0 ? 1.5 : 0);
      return `p${person},${item < LENGTH ? "initial" : "verification"},${id},${response}\n`;
    });
    return answers.join("");
  });
  return scratchFile("occasions.csv", `person,phase,item,response\n${rows.join("")}`);
}

/** The expected time is that of `thetakit --version`, of reading and writing the command's files, and of `terms`. */
function timed(label: string, bank: BankShape, command: string[], terms: number): string[] {
  const { cpuSeconds, megabytes } = measureProgram(command);
  const files = command.filter((_, k) => /^(bank|withdraw|--bank|--responses|--out)$/.test(command[k - 1]));
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const startUp = measureProgram(thetakit("--version")).cpuSeconds;
  const expected = startUp + secondsFor(BYTE * bytes + ITEM_SET_UP * bank.size + terms);
  const work = `${label}, ${bank.size.toLocaleString("en")} items`;
  return [work, duration(cpuSeconds), distance(cpuSeconds, expected), `${megabytes.toFixed(0)} MB`];
}

function* onBank(bank: BankShape, crowd: number): Iterable<string[]> {
  const file = ["--bank", bankFile(bank)];
  const out = ["--out", scratchFile("out.json")];
  const test = testCost({ bank, rule: "mfi", length: LENGTH });
  const score = scoreCost({ bank, length: LENGTH });
  yield timed("`bank`", bank, thetakit("bank", bankFile(bank)), 0);
  yield timed("`build`", bank, thetakit("build", ...file, "--length", LENGTH, ...out), 0);
  yield timed("`withdraw`", bank, thetakit("withdraw", testFile(mfiTests(bank)), "i1", ...out), 0);
  for (const people of [100, crowd]) {
    const who = `${figure(people)} people`;
    yield timed(`\`simulate\` ${who}`, bank, simulation("wle", people, 1, bank), people * test);
    yield timed(`\`score\` ${who}`, bank, scoreCommand(bank, LENGTH, people), people * score);
  }
  const cohort = crowd / 50;
  const responses = [...file, "--responses", twoOccasionsFile(bank, cohort)];
  const evidence = cohort * (score + EVIDENCE);
  const verify = thetakit("verify", ...responses, "--workers", 1, "--out", scratchFile("out.csv"));
  yield timed(`\`verify\` ${figure(cohort)} people`, bank, verify, evidence);
  yield timed(
    `\`fit\` ${figure(cohort)} people`,
    bank,
    thetakit("fit", ...responses, "--workers", 1, ...out),
    FIT_PASSES * evidence,
  );
}

export const scaleCommands: Grid = {
  name: "scale-commands",
  headings: ["Command", "Time", "Distance", "Peak memory"],
  async *rows(): AsyncIterable<string[]> {
    yield* onBank(MIDDLING, 1_000_000);
    yield* onBank(LARGE, 100_000);
    const batch = await batchScoring(MIDDLING, LENGTH, BATCH);
    const scoring = secondsFor(BYTE * batch.bytes + BATCH * scoreCost({ bank: MIDDLING, length: LENGTH }));
    yield [
      `HTTP: scoring ${figure(BATCH)} people, 600 items`,
      duration(batch.seconds),
      distance(batch.seconds, scoring),
      "",
    ];
    const seconds = await firstChartOf(bankFile(LARGE));
    const command = measureProgram(thetakit("bank", bankFile(LARGE))).cpuSeconds;
    yield ["Dashboard: opening 20,000 items", duration(seconds), distance(seconds, command), ""];
  },
};

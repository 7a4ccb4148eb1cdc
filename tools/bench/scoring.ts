import { type BankShape, STANDARD } from "./banks.js";
import { libraryRates } from "./library.js";
import type { ScoresWork } from "./library-work.js";
import { againstPeer } from "./peers.js";
import { measureProgram, scratchFile, thetakit } from "./programs.js";
import { duration, type Finding, type Suite, withinMemory, withinTime } from "./suite.js";
import { bankFile, responsesFile } from "./workloads.js";

const ITEMS = 60;
const BATTERY: BankShape = { size: 120, dimensions: 9 };

function againstMirt(
  label: string,
  work: ScoresWork,
  rate: number,
  atLeast: number,
  people: number,
): Finding {
  const { bank, estimator, length } = work;
  return againstPeer(label, rate, atLeast, {
    peer: "mirt",
    method: estimator.toUpperCase(),
    bank,
    items: length,
    people,
  });
}

export function scoreCommand(bank: BankShape, length: number, people: number): string[] {
  const files = ["--bank", bankFile(bank), "--responses", responsesFile(bank, length, people)];
  return thetakit("score", ...files, "--out", scratchFile("scores.csv"));
}

async function* library(): AsyncIterable<Finding> {
  const eap: ScoresWork = { kind: "scores", bank: STANDARD, estimator: "eap", length: ITEMS };
  const wle = { ...eap, estimator: "wle" };
  const map = { ...eap, bank: BATTERY, estimator: "map", length: BATTERY.size };
  const rates = await libraryRates({ eap, wle, map });
  yield againstMirt("Scoring 60 items by EAP", eap, rates.eap, 80, 10_000);
  yield againstMirt("Scoring 60 items by WLE", wle, rates.wle, 2000, 300);
  yield againstMirt("Scoring 120 items by MAP on 9 dimensions", map, rates.map, 500, 200);
}

async function* commandLine(): AsyncIterable<Finding> {
  const [tenth, million] = [100_000, 1_000_000].map((people) =>
    measureProgram(scoreCommand(STANDARD, ITEMS, people)),
  );
  yield {
    work: "CLI: `score` a million people",
    measured: duration(million.cpuSeconds),
    against: `100,000 (${duration(tenth.cpuSeconds)})`,
    ratio: million.cpuSeconds / tenth.cpuSeconds,
    atMost: 11,
  };
  yield withinMemory("CLI: `score` a million people, peak memory", million.megabytes, 300);
  const table = measureProgram(thetakit("score-table", "--bank", bankFile(), "--levels", "Pass=0", "--json"));
  yield withinTime(`CLI: \`score-table\` for a form of ${STANDARD.size} items`, table.cpuSeconds, 5);
}

export const score: Suite = {
  name: "score",
  async *run(): AsyncIterable<Finding> {
    yield* library();
    yield* commandLine();
  },
};

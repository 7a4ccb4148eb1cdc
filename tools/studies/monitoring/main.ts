// The figures of docs/monitoring.md: npx tsx tools/studies/monitoring/main.ts [RUNS] [RULE]
import { freezeTest } from "@thetakit/engine";
import { BankMonitor, type MonitoredItem } from "@thetakit/forensics/internal";
import { ItemBank, Random } from "@thetakit/irt-core/internal";
import { buildDesigns, simulateTest } from "@thetakit/sim/internal";
import { MEAN, syntheticBank } from "../../bench/banks.js";
import { drawCohort, type Sitting, sittingsOf } from "./cohorts.js";
import { movingWindow, type Records } from "./moving-window.js";

const [runs = "100", rule = "priced:max-exposure=0.2"] = process.argv.slice(2);
const NULL_RUNS = Number(runs);
const LEAK_RUNS = Math.ceil(NULL_RUNS / 10);
const PEOPLE = 50_000;
const LEAKED = 20;
const LEAK_FROM = 20_001;
/** Leaked items are drawn from those that at least this share of people get. */
const LEAST_EXPOSURE = 0.05;
const WINDOWS = [100, 250, 500, 750, 1000, 1500, 2000];

const bank = syntheticBank({ size: 600 });
const [design] = await buildDesigns(bank, { rule: [rule], length: 30, mean: MEAN });
const test = freezeTest(bank, design);

/** As after a small calibration: errors of SD 0.2 in b, 20% in a and 30% in c. */
function withErrors(seed: number): ItemBank {
  const random = new Random(seed, "calibration");
  return new ItemBank(
    bank.items.map((item) => ({
      ...item,
      a: item.a * Math.exp(0.2 * random.normal()),
      b: Number(item.b) + 0.2 * random.normal(),
      c: Math.min(item.c * Math.exp(0.3 * random.normal()), 0.45),
    })),
  );
}

function monitored(cohort: readonly Sitting[], believed: ItemBank, hasTimes: boolean): MonitoredItem[] {
  const monitor = new BankMonitor(believed);
  for (const { starts, items, responses, seconds } of cohort)
    monitor.add({ starts, items, responses, seconds: hasTimes ? seconds : undefined });
  return monitor.items();
}

/** By item, who was given it; and by window and item, Zhang's statistic. */
function rival(cohort: readonly Sitting[]): { takers: number[][]; windows: Records[][] } {
  const takers = bank.items.map((): number[] => []);
  const answers = bank.items.map((): number[] => []);
  for (const [person, { items, responses }] of cohort.entries()) {
    for (let k = 0; k < items.length; k++) {
      takers[items[k]].push(person + 1);
      answers[items[k]].push(responses[k]);
    }
  }
  return { takers, windows: WINDOWS.map((window) => answers.map((own) => movingWindow(own, window))) };
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
const percentOf = (values: readonly boolean[]): string =>
  `${((100 * values.filter(Boolean).length) / values.length).toFixed(1)}%`;

const pool = await sittingsOf(test, { examinees: 2 * PEOPLE, mean: MEAN, timeTails: 4, extraTime: 0.1 });

/** Prints the share of runs with any flag, and gives the highest of Zhang's statistics by window and run. */
function falseAlarms(
  name: string,
  drift: number,
  flagsOf: (cohort: Sitting[], seed: number) => MonitoredItem[],
): number[][] {
  const highest = WINDOWS.map((): number[] => []);
  const flags = Array.from({ length: NULL_RUNS }, (_, seed) => {
    const cohort = drawCohort(pool, PEOPLE, drift, seed);
    for (const [w, items] of rival(cohort).windows.entries())
      highest[w].push(Math.max(...items.map((records) => records.at(-1)?.z ?? 0)));
    return flagsOf(cohort, seed).some(({ flagged }) => flagged);
  });
  console.log(`${name}: ${percentOf(flags)} of ${NULL_RUNS} runs flag an item.`);
  return highest;
}

const steady = falseAlarms("Steady people, exact bank, scores", 0, (cohort) =>
  monitored(cohort, bank, false),
);
// Zhang's test gets the most favourable cut: the one at which a full 5% of steady runs have a flag.
const cuts = steady.map((highest) => quantile(highest, 0.95));

const [{ exposure }] = await simulateTest(test, { mean: MEAN });
const used = bank.items.map(({ id }) => id).filter((id) => exposure[id] >= LEAST_EXPOSURE);
const methods = [
  "monitor, scores",
  "monitor, with times",
  ...WINDOWS.map((window) => `Zhang, window ${window}`),
];
const delays = methods.map(() => ({ tests: [] as number[], answers: [] as number[] }));
const strayFlags: boolean[] = [];
const startErrors: number[] = [];
for (let k = 0; k < LEAK_RUNS; k++) {
  const random = new Random(k, "leak");
  const left = [...used];
  const leak = Array.from({ length: LEAKED }, () => left.splice(random.integer(left.length), 1)[0]);
  const cohort = await sittingsOf(test, {
    seed: k + 2,
    examinees: PEOPLE,
    mean: MEAN,
    leak,
    leakFrom: LEAK_FROM,
  });
  const [byScores, withTimes] = [false, true].map((hasTimes) => monitored(cohort, withErrors(k), hasTimes));
  const { takers, windows } = rival(cohort);
  strayFlags.push([...byScores, ...withTimes].some(({ id, flagged }) => flagged && !leak.includes(id)));
  for (const item of leak.map((id) => bank.indexOf(id))) {
    const { since } = withTimes[item];
    if (since !== null) startErrors.push(Math.abs(since - LEAK_FROM));
    const rivals = windows.map(
      (items, w) => takers[item][(items[item].find(({ z }) => z > cuts[w])?.answers ?? 0) - 1],
    );
    for (const [m, at] of [byScores[item].flaggedAt, withTimes[item].flaggedAt, ...rivals].entries()) {
      const isFound = at != null && at >= LEAK_FROM;
      delays[m].tests.push(isFound ? at - LEAK_FROM + 1 : Infinity);
      delays[m].answers.push(
        isFound ? takers[item].filter((person) => person >= LEAK_FROM && person <= at).length : Infinity,
      );
    }
  }
}

console.log(
  `${LEAK_RUNS} runs with ${LEAKED} items leaked, on a bank with errors: ${percentOf(strayFlags)} flag another item.`,
);
console.log(
  `With times, the start of a leak is placed within ${quantile(startErrors, 0.5)} tests at the median.`,
);
console.table(
  methods.map((method, m) => ({
    method,
    "median delay in tests": quantile(delays[m].tests, 0.5),
    "in answers": quantile(delays[m].answers, 0.5),
    found: percentOf(delays[m].tests.map(Number.isFinite)),
    cut: m < 2 ? "" : cuts[m - 2].toFixed(2),
  })),
);

const drifting = falseAlarms(
  "Drift of 0.3, bank with errors, scores and heavy-tailed times",
  0.3,
  (cohort, seed) => monitored(cohort, withErrors(seed), true),
);
const rivalRates = drifting.map((highest, w) => percentOf(highest.map((z) => z > cuts[w])));
console.log(`Zhang's test then flags an item in ${rivalRates.join(", ")} of runs, by window.`);

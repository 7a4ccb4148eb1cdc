// The figures of docs/monitoring.md: npx tsx tools/studies/monitoring/main.ts [RUNS] [RULE]
import { freezeTest } from "@thetakit/engine";
import { BankMonitor, type MonitoredItem } from "@thetakit/forensics/internal";
import { ItemBank, Random } from "@thetakit/irt-core/internal";
import { buildDesigns, type StudySettings, simulateTest } from "@thetakit/sim/internal";
import { MEAN, syntheticBank } from "../../bench/banks.js";
import { movingWindow, type Records } from "./moving-window.js";

const [runs = "200", rule = "priced:max-exposure=0.2"] = process.argv.slice(2);
const NULL_RUNS = Number(runs);
const LEAK_RUNS = Math.ceil(NULL_RUNS / 5);
const PEOPLE = 50_000;
const LEAKED = 20;
const LEAK_FROM = 20_001;
/** Leaked items are drawn from those that at least this share of people get. */
const LEAST_EXPOSURE = 0.05;
const WINDOWS = [50, 100, 200, 500, 750, 1000, 1500];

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

interface Run {
  /** By item: who was given it, and Zhang's statistic for each window. */
  readonly takers: number[][];
  readonly windows: Records[][];
  readonly byScores: MonitoredItem[];
  readonly withTimes: MonitoredItem[];
}

async function run(seed: number, settings: StudySettings, isExact = false): Promise<Run> {
  const believed = isExact ? bank : withErrors(seed);
  const [byScores, withTimes] = [new BankMonitor(believed), new BankMonitor(believed)];
  const takers = bank.items.map((): number[] => []);
  const answers = bank.items.map((): number[] => []);
  await simulateTest(
    test,
    { seed, examinees: PEOPLE, mean: MEAN, timed: true, ...settings },
    {
      onResponses(columns): void {
        const { people, starts, items, responses } = columns;
        for (const [p, { row }] of people.entries()) {
          for (let k = starts[2 * p]; k < starts[2 * p + 2]; k++) {
            takers[items[k]].push(row);
            answers[items[k]].push(responses[k]);
          }
        }
        byScores.add({ ...columns, seconds: undefined });
        withTimes.add(columns);
      },
    },
  );
  const windows = WINDOWS.map((window) => answers.map((own) => movingWindow(own, window)));
  return { takers, windows, byScores: byScores.items(), withTimes: withTimes.items() };
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
const percentOf = (values: readonly boolean[]): string =>
  `${((100 * values.filter(Boolean).length) / values.length).toFixed(1)}%`;

/** Prints the share of runs with any flag, and gives the highest of Zhang's statistics by window and run. */
async function falseAlarms(
  name: string,
  seed: number,
  settings: StudySettings,
  isExact?: boolean,
): Promise<number[][]> {
  const highest = WINDOWS.map((): number[] => []);
  const flags = { byScores: [] as boolean[], withTimes: [] as boolean[] };
  for (let k = 0; k < NULL_RUNS; k++) {
    const result = await run(seed + k, settings, isExact);
    for (const use of ["byScores", "withTimes"] as const)
      flags[use].push(result[use].some(({ flagged }) => flagged));
    for (const [w, items] of result.windows.entries())
      highest[w].push(Math.max(...items.map((records) => records.at(-1)?.z ?? 0)));
  }
  console.log(
    `${name}: ${percentOf(flags.byScores)} of ${NULL_RUNS} runs flag an item by scores, ${percentOf(flags.withTimes)} with times`,
  );
  return highest;
}

const steady = await falseAlarms("Exact bank, steady people", 100_000, {}, true);
const drifting = await falseAlarms("Bank with errors, drift, heavy tails", 200_000, {
  drift: 0.3,
  speedDrift: 0.2,
  timeTails: 4,
  extraTime: 0.1,
});
// Zhang's test is given the cut that is best for it: the one at which 5% of steady runs have a flag.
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
  const { takers, windows, byScores, withTimes } = await run(300_000 + k, { leak, leakFrom: LEAK_FROM });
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
    ...(m >= 2 && {
      cut: Number(cuts[m - 2].toFixed(2)),
      "false alarms with drift": percentOf(drifting[m - 2].map((z) => z > cuts[m - 2])),
    }),
  })),
);

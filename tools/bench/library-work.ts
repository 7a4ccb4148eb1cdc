// A program that does one piece of work through the library. Each message from its parent is a number of processor
// seconds to go on for.
import { createReadStream } from "node:fs";
import { type Blueprint, createScorer, prepareTest, type TestRun } from "@thetakit/engine/internal";
import { readBank } from "@thetakit/formats";
import { ItemBank, lookUp } from "@thetakit/irt-core/internal";
import { type Files, operations, parseSettings, perform, type Values } from "@thetakit/operations";
import { NO_ITEM } from "@thetakit/selection/internal";
import { buildDesigns, builtInTest, type DesignSettings, simulateCohort } from "@thetakit/sim";
import { type BankShape, inputFile, jointPriorOf, MEAN, People, patterns, syntheticBank } from "./banks.js";
import { type CalibrationShape, calibrationFit } from "./calibration-data.js";
import { median } from "./suite.js";

export interface TestsWork {
  readonly kind: "tests";
  readonly bank: BankShape;
  readonly rule: string;
  readonly estimator: string;
  readonly length: number;
}

export interface ScoresWork extends Omit<TestsWork, "kind" | "rule"> {
  readonly kind: "scores";
}

export interface ShadowWork {
  readonly kind: "shadow";
  readonly bank: string;
  readonly attributes?: string;
  readonly blueprint: Blueprint;
  readonly length: number;
}

export type Work =
  | TestsWork
  | ScoresWork
  | ShadowWork
  | { readonly kind: "operation"; readonly command: string; readonly stated: Values }
  | { readonly kind: "verification" }
  | { readonly kind: "calibration"; readonly shape: CalibrationShape };

export interface Spell {
  /** People a second of processor time; for shadow tests, the reciprocal of the median step; for an operation, of its time. */
  readonly rate: number;
  /** Peak resident memory so far. */
  readonly megabytes: number;
}

/** Works for about so many seconds, and gives the rate. */
type Worker = (seconds: number) => Promise<number>;

const PATTERNS = 10_000;
const COHORT = 1000;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The clock is read between batches, which grow with the count. */
function repeating(onePerson: () => void): Worker {
  return async (seconds) => {
    const start = cpuSeconds();
    let count = 0;
    while (cpuSeconds() - start < seconds) {
      for (const end = count + 1 + (count >> 4); count < end; count++) onePerson();
    }
    return count / (cpuSeconds() - start);
  };
}

async function prepared(bank: ItemBank, settings: DesignSettings): Promise<TestRun> {
  const population = bank.dimensions.length > 1 ? jointPriorOf(bank) : undefined;
  const [design] = await buildDesigns(bank, population ? settings : { ...settings, mean: MEAN }, {
    population,
  });
  return prepareTest(bank, design);
}

function testGiver(run: TestRun, next: () => number): () => void {
  const people = new People(run.bank);
  let person = 0;
  return () => {
    people.next();
    run.start(String(++person));
    for (let item = next(); item !== NO_ITEM; item = next()) run.record(item, people.answer(item));
    run.result();
  };
}

async function tests({ bank, rule, estimator, length }: TestsWork): Promise<Worker> {
  const run = await prepared(syntheticBank(bank), { rule: [rule], estimator, length });
  return repeating(testGiver(run, () => run.next()));
}

function scores({ bank: shape, estimator, length }: ScoresWork): Worker {
  const bank = syntheticBank(shape);
  const prior = shape.dimensions ? { jointPrior: jointPriorOf(bank) } : { prior: { mean: MEAN, sd: 1 } };
  const score = createScorer(bank, { estimator, ...prior });
  const answers = patterns(bank, length, PATTERNS);
  let person = 0;
  return repeating(() => score(answers[person++ % PATTERNS]));
}

async function shadow({ bank: file, attributes, blueprint, length }: ShadowWork): Promise<Worker> {
  const { bank } = await readBank(inputFile(file), {
    attributes: attributes ? inputFile(attributes) : undefined,
  });
  const run = await prepared(bank, { length, blueprint });
  const steps: number[] = [];
  const giveTests = repeating(
    testGiver(run, () => {
      const start = performance.now();
      const item = run.next();
      if (item !== NO_ITEM) steps.push((performance.now() - start) / 1000);
      return item;
    }),
  );
  return (seconds) => giveTests(seconds).then(() => 1 / median(steps.splice(0)));
}

/** One cohort a spell, with its set-up. Half of its people had help. */
function verification(): Worker {
  const { test, plan } = builtInTest();
  const bank = new ItemBank(test.items);
  let seed = 0;
  return async () => {
    const start = cpuSeconds();
    await simulateCohort(bank, plan, { examinees: COHORT, baseRate: 0.5, seed: ++seed });
    return COHORT / (cpuSeconds() - start);
  };
}

function calibration(shape: CalibrationShape): Worker {
  const calibrate = calibrationFit(shape);
  return async (seconds) => {
    const start = cpuSeconds();
    let fits = 0;
    for (; cpuSeconds() - start < seconds; fits++) await calibrate();
    return (fits * shape.people) / (cpuSeconds() - start);
  };
}

/** Runs once a spell, and writes nothing. */
async function operation(command: string, stated: Values): Promise<Worker> {
  const { default: loaded } = await lookUp(operations, command, "command").load();
  const conditions = [{ name: "", settings: parseSettings(loaded.settings, stated) }];
  const files: Files = {
    read: async (name) => inputFile(name),
    stream: async (name) => ({ name, chunks: createReadStream(name) }),
  };
  return async () => {
    const start = cpuSeconds();
    await perform(loaded, conditions, { files, takeRows: async () => undefined });
    return 1 / (cpuSeconds() - start);
  };
}

function workerFor(work: Work): Worker | Promise<Worker> {
  if (work.kind === "tests") return tests(work);
  if (work.kind === "calibration") return calibration(work.shape);
  if (work.kind === "operation") return operation(work.command, work.stated);
  if (work.kind === "scores") return scores(work);
  return work.kind === "shadow" ? shadow(work) : verification();
}

const worker = workerFor(JSON.parse(process.argv[2]));
process.on("message", async (seconds: number) => {
  const rate = await (await worker)(seconds);
  process.send?.({ rate, megabytes: process.resourceUsage().maxRSS / 1024 } satisfies Spell);
});

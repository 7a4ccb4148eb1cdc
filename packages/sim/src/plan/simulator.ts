import type { Group } from "@thetakit/detection";
import type { PlanRules } from "@thetakit/engine";
import { copyOccasions, type ItemBank, type PersonRecord } from "@thetakit/irt-core/internal";
import { type Chunk, type Job, Runner, type RunOptions } from "@thetakit/jobs";
import { testsJob } from "../simulation/tests-job.js";
import type { SampleSetup } from "./examinee.js";
import { type GroupSetup, type Outcomes, outcomesJob } from "./outcomes-job.js";
import { type RealOutcome, realPeopleJob } from "./real-people-job.js";
import { simulatedDesign, TESTS_RECORDED } from "./recorded-tests.js";

export interface GroupOutcomes extends Outcomes {
  readonly count: number;
  /** By item of the bank, the share who got it. */
  readonly exposure: Float64Array;
}

export type BothGroups<Value = GroupOutcomes> = Readonly<Record<Group, Value>>;

export interface SimulatorOptions extends RunOptions {
  /** URLs of modules with the user's own rules, if the initial test has one. */
  readonly ruleModules?: readonly string[];
}

type Request = Pick<GroupSetup, "sample" | "group" | "departure" | "keepPaths" | "anyAbility">;
type Columns = Record<string, Float64Array>;

const BATCH = 50;
/** For progress, in people who take both tests without a blueprint. */
const COST_OF_A_SHADOW_TEST = 50;

function* batchesOf(people: readonly PersonRecord[]): Generator<PersonRecord[]> {
  for (let from = 0; from < people.length; from += BATCH) {
    yield people
      .slice(from, from + BATCH)
      .map((one) => ({ person: one.person, sitting: one.sitting, ...copyOccasions(one) }));
  }
}

/** Runs the samples that a plan needs, and reports progress over all of them. */
export class Simulator {
  /** Names the present stage. */
  label = "";
  private expected = 0;
  private done = 0;
  private readonly runner: Runner;
  /** All samples have the same initial test. */
  private design: PlanRules["design"] | undefined;

  constructor(
    readonly bank: ItemBank,
    private readonly seed: number,
    private readonly options: SimulatorOptions,
  ) {
    this.runner = options.runner ?? new Runner();
  }

  /** Announces people who will be simulated. */
  expect(people: number): void {
    this.expected += people;
  }

  /** Runs a job over `count` people, and joins its chunks' columns. */
  async gather<Own extends Request, Output extends { readonly byPerson: Columns }>(
    job: Job<NoInfer<Own> & SampleSetup, Chunk, Output>,
    rules: PlanRules,
    request: Own,
    count: number,
    onChunk?: (output: Output) => void,
  ): Promise<Output["byPerson"]> {
    const { ruleModules } = this.options;
    this.design ??= await this.initialDesign(rules);
    const setup = {
      items: this.bank.items,
      rules,
      design: this.design,
      seed: this.seed,
      ruleModules,
      ...request,
    };
    const joined: Columns = {};
    await this.runner.mapChunks(job, setup, count, (output, chunk) => {
      for (const [name, values] of Object.entries(output.byPerson)) {
        const width = values.length / chunk.count;
        joined[name] ??= new Float64Array(count * width);
        joined[name].set(values, chunk.from * width);
      }
      onChunk?.(output);
      this.advance(chunk.count);
    });
    return joined;
  }

  async group(rules: PlanRules, request: Request, count: number): Promise<GroupOutcomes> {
    const totals = new Float64Array(this.bank.size);
    const outcomes = await this.gather(outcomesJob, rules, request, count, ({ given }) => {
      for (let item = 0; item < totals.length; item++) totals[item] += given[item];
    });
    return { ...outcomes, count, exposure: totals.map((total) => total / count) };
  }

  /** Takes real people through a plan. Those whom it does not verify are left out. */
  async real(rules: PlanRules, people: readonly PersonRecord[]): Promise<RealOutcome[]> {
    const setup = { items: this.bank.items, rules, ruleModules: this.options.ruleModules };
    const outcomes: RealOutcome[] = [];
    this.expect(people.length);
    await this.runner.map(realPeopleJob, setup, batchesOf(people), (output, batch) => {
      outcomes.push(...output);
      this.advance(batch.length);
    });
    return outcomes;
  }

  private initialDesign(rules: PlanRules): Promise<PlanRules["design"]> {
    const { bank, seed } = this;
    const withdrawn = rules.withdrawn.map((id) => bank.indexOf(id)).filter((item) => item >= 0);
    return simulatedDesign(rules, (design, people, onLog) => {
      const setup = {
        items: bank.items,
        design,
        people,
        seed,
        ruleModules: this.options.ruleModules,
        withdrawn,
      };
      this.expect(TESTS_RECORDED * COST_OF_A_SHADOW_TEST);
      return this.runner.mapChunks(testsJob, setup, TESTS_RECORDED, (log) => {
        onLog(log);
        this.advance(log.people * COST_OF_A_SHADOW_TEST);
      });
    });
  }

  private advance(people: number): void {
    this.done += people;
    this.options.onProgress?.(this.label, this.done, Math.max(this.expected, this.done));
  }

  async both(
    rules: PlanRules,
    request: Omit<Request, "group">,
    counts: BothGroups<number>,
  ): Promise<BothGroups> {
    return {
      authentic: await this.group(rules, { ...request, group: "authentic" }, counts.authentic),
      enhanced: await this.group(rules, { ...request, group: "enhanced" }, counts.enhanced),
    };
  }
}
